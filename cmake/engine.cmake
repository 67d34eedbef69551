# engine.js and engine.wasm: the rooms as an ES module, for a browser's worker or for Node.
set(web ${PROJECT_SOURCE_DIR}/web)
set(libraries ${PROJECT_BINARY_DIR}/libraries.js)
file(GLOB scripts CONFIGURE_DEPENDS ${web}/engine/*)
add_custom_command(
  OUTPUT ${libraries}
  COMMAND ${NODE} ${web}/engine/build.mjs ${libraries}
  DEPENDS ${scripts} ${web}/package-lock.json
  COMMENT "Bundling the engine's JavaScript libraries"
  VERBATIM)

# Node takes engine.js for an ES module by this.
file(WRITE ${PROJECT_BINARY_DIR}/package.json "{ \"type\": \"module\" }\n")

add_executable(engine ${libraries})
set_target_properties(engine PROPERTIES LINKER_LANGUAGE CXX LINK_DEPENDS "${libraries};${web}/engine/imports.js")
target_link_libraries(engine PRIVATE vedette_wasm)
target_link_options(engine PRIVATE
  -Oz -fwasm-exceptions --no-entry -Wno-version-check
  -Wl,--thinlto-cache-dir=${PROJECT_BINARY_DIR}/lto
  --pre-js=${libraries} --js-library=${web}/engine/imports.js
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sINCOMING_MODULE_JS_API=wasmBinary,instantiateWasm
  -sEXPORTED_FUNCTIONS=_vedette_exchange,_malloc,_free -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString
  -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
  # As much as a thread of the server has. It lies first in memory, so that running over it is a trap.
  -sSTACK_SIZE=8MB -Wl,--stack-first)
