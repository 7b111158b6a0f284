find_package(GTest REQUIRED)

padlint_precompile(test_headers
  "${PROJECT_SOURCE_DIR}/cmake/MlirHeaders.h;<gmock/gmock.h$<ANGLE-R>")

# Tests run in the project's root folder and find padlint beside themselves.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/fuzz/")
add_executable(padlint-tests ${sources})
target_include_directories(padlint-tests PRIVATE .)
target_link_libraries(padlint-tests PRIVATE padlint_cli GTest::gmock_main)
target_precompile_headers(padlint-tests REUSE_FROM test_headers)
# Tests spend their time in the product and in MLIR, not in their own code.
target_compile_options(test_headers PRIVATE -O0)
target_compile_options(padlint-tests PRIVATE -O0)
add_dependencies(padlint-tests padlint)
