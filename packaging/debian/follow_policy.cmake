# Run by CPack on the installed files: what Debian's policy asks beyond a plain installation.

# Without the first, CPack would only warn, and make a package that names none of its libraries.
find_program(shlibdeps dpkg-shlibdeps)
find_program(file_types file)
if(NOT shlibdeps OR NOT file_types)
  message(FATAL_ERROR "Finding the package's dependencies needs two tools: apt install dpkg-dev file")
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/hanoi)

if(NOT EXISTS ${share}/hanoi/hanoi.html)
  message(FATAL_ERROR "The package carries the page. Build it first: ./run web --html hanoi.html")
endif()

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
execute_process(COMMAND cat LICENSE notices/programs.txt notices/page.txt
  WORKING_DIRECTORY ${doc} OUTPUT_FILE ${doc}/copyright COMMAND_ERROR_IS_FATAL ANY)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog "hanoi (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
  "  * Version ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")

file(GLOB pages ${share}/man/man1/*)
execute_process(COMMAND gzip -9 --no-name ${doc}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
