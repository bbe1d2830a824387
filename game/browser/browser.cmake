# The browser's entry point. Its code needs no header of Emscripten, so the tests compile it and the lint reads it on
# any platform.
if(NOT EMSCRIPTEN)
  if(UNDERGLEAM_TESTS)
    file(GLOB sources CONFIGURE_DEPENDS browser/*.cpp platform/web/*.cpp)
    add_library(browser_code OBJECT ${sources})
    undergleam_options(browser_code)
    target_compile_options(browser_code PRIVATE -O0 -fno-sanitize=all)
    target_link_libraries(browser_code PRIVATE undergleam::window undergleam::text_mode nlohmann_json::nlohmann_json)
  endif()
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS browser/*.cpp)
add_executable(game ${sources})
undergleam_options(game)
target_link_libraries(game PRIVATE undergleam::window undergleam::text_mode nlohmann_json::nlohmann_json)
set_target_properties(game PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(game PRIVATE
  --no-entry -sENVIRONMENT=web -sEXPORTED_FUNCTIONS=_undergleam_call,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=FS,ENV,UTF8ToString,stringToNewUTF8,HEAPU8,HEAP32,HEAPF32)

add_custom_command(TARGET game POST_BUILD COMMAND node ${EMSCRIPTEN_ROOT_PATH}/tools/acorn-optimizer.mjs $<TARGET_FILE:game>
                   --minify-whitespace --export-es6 -o $<TARGET_FILE:game>)

# The command line is built for Node.js, so that a test can compare `sim` with the native game's.
set_target_properties(undergleam PROPERTIES EXCLUDE_FROM_ALL ON)
target_link_options(undergleam PRIVATE -sENVIRONMENT=node -sEXIT_RUNTIME --embed-file=${PROJECT_SOURCE_DIR}/assets@/assets)

# Above -O1, the linker runs wasm-opt with flags that conda-forge's version lacks. So it is run here instead.
foreach(program game undergleam)
  set(wasm ${PROJECT_BINARY_DIR}/${program}.wasm)
  add_custom_command(TARGET ${program} POST_BUILD COMMAND wasm-opt -Os ${wasm} -o ${wasm}
                     --enable-bulk-memory --enable-exception-handling --enable-multivalue --enable-mutable-globals
                     --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext)
  target_link_options(${program} PRIVATE -O1 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
                      --js-library=${PROJECT_SOURCE_DIR}/game/platform/web/page_request.js)
endforeach()

# The first visit downloads the whole program, so only the code that runs in each turn is optimized for speed.
foreach(library ecs model rules)
  target_compile_options(undergleam_${library} PRIVATE -O2)
endforeach()
