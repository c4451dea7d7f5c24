add_subdirectory(driver)

# Each NAME.test.ts or NAME.test.mjs is the test web.NAME. Node runs its bundle, which lies beside a link to
# the page's packages.
set(packages ${PROJECT_SOURCE_DIR}/apps/web/node_modules)
file(CREATE_LINK ${packages} ${CMAKE_CURRENT_BINARY_DIR}/node_modules SYMBOLIC)
file(GLOB scripts CONFIGURE_DEPENDS *.ts *.mjs)
file(GLOB tests CONFIGURE_DEPENDS *.test.ts *.test.mjs)
set(environment
  HANOI_DRIVER=$<TARGET_FILE:bridge_driver>
  HANOI_PAGE=${HANOI_PAGE}
  HANOI_PROGRAM=$<TARGET_FILE:hanoi>
  HANOI_SOURCE_DIR=${PROJECT_SOURCE_DIR}
  HANOI_WASM_DRIVER=${HANOI_WEB_BUILD}/tests/bin/bridge_driver.wasm)
set(bundles "")
foreach(test IN LISTS tests)
  cmake_path(GET test STEM name)
  list(APPEND bundles ${name}.test.mjs)
  add_test(NAME web.${name} COMMAND node --enable-source-maps ${name}.test.mjs)
  set_tests_properties(web.${name} PROPERTIES LABELS web TIMEOUT 600 ENVIRONMENT "${environment}")
endforeach()
file(GLOB_RECURSE shell CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/apps/web/src/*.ts)
add_custom_command(OUTPUT ${bundles}
  COMMAND ${packages}/.bin/esbuild ${tests} --bundle --platform=node --format=esm --packages=external
    --sourcemap=inline --log-level=warning --outdir=. --out-extension:.js=.mjs
  DEPENDS ${scripts} ${shell}
  VERBATIM)
add_custom_target(page_tests ALL DEPENDS ${bundles})
