hanoi_tests(catalogue hanoi_catalogue)
hanoi_languages(catalogue_tests sample.inc tests/catalogue/*.po)
