# embed_client(TARGET): builds the web client, for client_files() of core/embedded.hpp.
function(embed_client target)
  set(web ${PROJECT_SOURCE_DIR}/web)
  set(built ${PROJECT_BINARY_DIR}/client)
  if(NOT EXISTS ${web}/node_modules)
    message(FATAL_ERROR "The client's packages are missing. Use ./run, or run `npm ci` in web/.")
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${web}/src/* ${PROJECT_SOURCE_DIR}/docs/rules/*)
  file(GLOB scripts CONFIGURE_DEPENDS ${web}/*.mjs ${web}/*.json ${web}/*.html)
  file(GLOB_RECURSE schema CONFIGURE_DEPENDS ${web}/schema/* ${PROJECT_SOURCE_DIR}/schema/*.yaml
       ${PROJECT_SOURCE_DIR}/src/games/*.yaml)
  list(FILTER sources EXCLUDE REGEX "\\.d\\.ts$")
  add_custom_command(
    OUTPUT ${built}/index.html
    COMMAND ${NODE} ${web}/build.mjs ${built}
    DEPENDS ${sources} ${scripts} ${schema}
    COMMENT "Building the web client"
    VERBATIM)
  embed(${target} client_files ${built} ${built}/index.html)
endfunction()
