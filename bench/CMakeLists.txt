file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(padlint-bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(padlint-bench PRIVATE padlint_text nlohmann_json::nlohmann_json Threads::Threads)
target_compile_definitions(padlint-bench PRIVATE
  PADLINT_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}")
add_dependencies(padlint-bench padlint)
