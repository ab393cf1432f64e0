# Settings that all of the project's targets share.

function(flipwick_configure_target target)
  set_target_properties(
    ${target}
    PROPERTIES C_STANDARD 11
               C_STANDARD_REQUIRED ON
               C_EXTENSIONS OFF
               RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /fp:strict /utf-8)
    return()
  endif()
  # A fused multiply-add rounds differently, which would change checksums between machines.
  target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra)
  if(FLIPWICK_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(FLIPWICK_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${FLIPWICK_SANITIZE}
                                             -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(${target} PUBLIC -fsanitize=${FLIPWICK_SANITIZE})
  endif()
endfunction()

# For all but the tests, whose framework's macros trip these warnings.
function(flipwick_strict_target target)
  flipwick_configure_target(${target})
  if(NOT MSVC)
    target_compile_options(
      ${target} PRIVATE -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                        -Wvla -Wundef -Wwrite-strings -Wformat-security)
  endif()
endfunction()

# Makes flipwick_NAME and its alias flipwick::NAME. Each folder adds its own sources.
function(flipwick_add_library name)
  set(target flipwick_${name})
  add_library(${target})
  add_library(flipwick::${name} ALIAS ${target})
  flipwick_strict_target(${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON
                                             C_VISIBILITY_PRESET hidden)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                                              "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
endfunction()
