library(vedette_caricat SOURCES game.cpp rules/*.cpp io/*.cpp LINK PUBLIC vedette_core)
library(vedette_caricat_ai SOURCES ai/*.cpp LINK PUBLIC vedette_caricat vedette_ai)
library(vedette_caricat_module SOURCES module.cpp instructions.cpp lab/*.cpp LINK PUBLIC vedette_caricat_ai vedette_lab)
target_link_libraries(vedette_games PUBLIC vedette_caricat_module)

file(GLOB episode CONFIGURE_DEPENDS python/*.cpp)
target_sources(vedette_games_python INTERFACE ${episode})

if(VEDETTE_TESTS)
  tool(bench_caricat bench/speed.cpp vedette_games)
  tool(bench_strength bench/strength.cpp vedette_games)
  target_sources(train PRIVATE train/network.cpp train/deep_network.cpp)
  target_link_libraries(train PRIVATE vedette_games)
endif()
