# Writes OUTPUT, a source file in which FUNCTION() lists the files under FOLDER, which may instead be a list of files.
set(paths ${FOLDER})
if(IS_DIRECTORY "${FOLDER}")
  file(GLOB_RECURSE paths ${FOLDER}/*)
endif()
set(blobs "")
set(entries "")
set(index 0)
foreach(path IN LISTS paths)
  if(IS_DIRECTORY "${FOLDER}")
    file(RELATIVE_PATH name ${FOLDER} ${path})
  else()
    cmake_path(GET path FILENAME name)
  endif()
  set(symbol vedette_${FUNCTION}_${index})
  file(SIZE ${path} size)
  # The hash is part of the code, so that a compiler cache notices a changed file.
  file(SHA256 ${path} hash)
  if(EMSCRIPTEN)
    string(APPEND blobs "static const char ${symbol}[] = {\n#embed \"${path}\"\n};\n")
  else()
    # g++ has #embed only from release 15.
    string(APPEND blobs
      "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${path}\"\n.popsection)\");\n"
      "extern \"C\" __attribute__((visibility(\"hidden\"))) const char ${symbol}[];\n")
  endif()
  string(APPEND entries "      {\"${name}\", {${symbol}, ${size}}, \"${hash}\"},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT}
  "#include <vector>\n#include \"core/embedded.hpp\"\n${blobs}"
  "namespace vedette {\nstd::span<const EmbeddedFile> ${FUNCTION}() {\n"
  "  static const std::vector<EmbeddedFile> files{\n${entries}  };\n  return files;\n}\n}\n")
