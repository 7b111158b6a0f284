find_package(MLIR REQUIRED CONFIG)
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR "padlint needs MLIR 22, but MLIR_DIR names ${LLVM_PACKAGE_VERSION}")
endif()
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(Threads REQUIRED)

# Distributions point MLIR's archives at the shared LLVM, which triples the
# start-up time and would have to be installed beside the binary. Swap in the
# component archives; the linker takes only what is used.
llvm_map_components_to_libnames(llvm_archives
  support core analysis asmparser bitreader bitwriter codegen coroutines
  frontendopenmp ipo irreader linker mc mcparser object passes target
  targetparser transformutils AllTargetsCodeGens AllTargetsAsmParsers
  AllTargetsDescs AllTargetsInfos)
add_library(static_llvm INTERFACE)
target_link_libraries(static_llvm INTERFACE ${llvm_archives})
foreach(library IN LISTS MLIR_EXPORTED_TARGETS LLVM_AVAILABLE_LIBS)
  if(NOT TARGET ${library})
    continue()
  endif()
  get_target_property(links ${library} INTERFACE_LINK_LIBRARIES)
  if(links)
    list(TRANSFORM links REPLACE "^(\\$<LINK_ONLY:)?LLVM>?$" static_llvm)
    list(TRANSFORM links REPLACE "^zstd::libzstd_shared$" zstd::libzstd_static)
    list(TRANSFORM links REPLACE "^ZLIB::ZLIB$" z)
    list(FILTER links EXCLUDE REGEX "libz3|^Polly|^LibXml2|^LibEdit|^FFI")
    set_target_properties(${library} PROPERTIES INTERFACE_LINK_LIBRARIES "${links}")
  endif()
endforeach()
