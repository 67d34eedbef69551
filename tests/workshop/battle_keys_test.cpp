// The keys that both games share, in documents, sheets, maps and variants.
#include <gmock/gmock.h>

#include "core/json.hpp"
#include "games/list.hpp"
#include "support/relief.hpp"
#include "workshop/document.hpp"
#include "workshop/import.hpp"
#include "workshop/inspect.hpp"
#include "workshop/vary.hpp"

namespace vedette::workshop {
namespace {

using test::aigles_relief;
using test::caricat_relief;
using testing::HasSubstr;

Json document_in(const std::string& text) { return read_document(built_in_games(), text); }

Json with_sheet(const std::string& text, std::string_view csv) {
  return import_units(built_in_games(), document_in(text), csv);
}

TEST(SharedKeys, AreWrittenInOrderWithTheirComments) {
  for (const std::string& text : {caricat_relief(), aigles_relief()}) {
    EXPECT_EQ(write_toml(built_in_games(), document_in(text)), text);
  }
}

TEST(SharedKeys, AreSpeltAsTheReaderUnderstandsThem) {
  EXPECT_EQ(document_in(R"(rules = "caricat"
      side = [{ id = "Blue", edge = "West", exits = [304] }]
      leader = [{ id = "Chasse", side = "blue" }]
      outcome = { winner = "Draw", grade = "Clear" }
      event = [{ id = "a", when = { taken = 402, by = "BLUE" }, arrive = ["chasse"], sky = "Fog" }]
      zone = [{ from = 101, to = "204" }])"),
            Json::parse(R"({"rules": "caricat", "side": [{"id": "Blue", "edge": "west", "exits": ["0304"]}],
      "leader": [{"id": "Chasse", "side": "Blue"}], "outcome": {"winner": "draw", "grade": "clear"},
      "event": [{"id": "a", "when": {"taken": "0402", "by": "Blue"}, "arrive": ["Chasse"], "sky": "fog"}],
      "zone": [{"from": "0101", "to": "0204"}]})"));
  const Json aigles = document_in(R"(rules = "aigles"
      terrain = [{ id = "Rye" }]
      table.area = [{ kind = "rye" }, { kind = "Woods" }])");
  EXPECT_EQ(aigles["table"]["area"], Json::parse(R"([{"kind": "Rye"}, {"kind": "woods"}])"));
}

TEST(SharedKeys, AnOpeningPlanIsKeptAndItsTurnsAreNoHexes) {
  Json document = document_in(caricat_relief());
  document["plan"] = Json::parse(R"([{"from": 100, "objective": 402, "task": "Take", "command": ["CHASSE"]}])");
  const std::string text = write_toml(built_in_games(), document_in(write_toml(built_in_games(), document)));
  EXPECT_THAT(text, HasSubstr("command = [\"chasse\"]"));
  EXPECT_EQ(document_in(text)["plan"],
            Json::parse(R"([{"command": ["chasse"], "task": "take", "objective": "0402", "from": 100}])"));
  EXPECT_LT(text.find("[[zone]]"), text.find("[[plan]]"));
  EXPECT_LT(text.find("[[plan]]"), text.find("[[leader]]"));
}

Json places_of_problems(const Json& document) {
  Json places = Json::array();
  for (const Json& problem : problems_of(built_in_games(), {"", write_toml(built_in_games(), document)})) {
    places.push_back({problem["path"], problem.value(problem.contains("at") ? "at" : "hex", Json())});
  }
  return places;
}

TEST(SharedKeys, HaveTheirProblemsPlacedInTheDocumentAndOnTheMap) {
  Json caricat = document_in(caricat_relief());
  EXPECT_EQ(places_of_problems(caricat), Json::array());
  caricat["side"][1]["exits"] = {"0804", "0909"};
  caricat["event"][0]["numbers"]["infantry_allowance"] = "slow";
  caricat["event"][1]["when"]["spent"] = "nobody";
  caricat["zone"][0]["troops"] = {"chasse", "chase"};
  EXPECT_EQ(places_of_problems(caricat), Json::parse(R"([[["side", 1, "exits", 1], "0909"],
      [["event", 0, "numbers", "infantry_allowance"], null], [["event", 1, "when", "spent"], null],
      [["zone", 0, "troops", 1], "0101"]])"));

  Json aigles = document_in(aigles_relief());
  EXPECT_EQ(places_of_problems(aigles), Json::array());
  aigles["side"][1]["exits"][0] = {1200, 5000};
  aigles["zone"][0]["troops"] = {"wocher"};
  EXPECT_EQ(places_of_problems(aigles),
            Json::parse(R"([[["side", 1, "exits", 0], [1200, 5000]], [["zone", 0, "troops"], [100, 100]]])"));
}

Json varied(const std::string& text, const std::vector<std::string>& requests) {
  return variants_of(built_in_games(), {"relief", text}, requests).at(0).describe();
}

TEST(Variants, ChangeTheSharedNumbers) {
  const Json scenario =
      varied(caricat_relief(),
             {"giving_way.spent_at=33", "leader.chasse.spent_at=44", "victory.clear=2", "side.white.edge=south/east",
              "event.storm.when.turn=5", "event.storm.numbers.road_cost=2", "terrain.rye.cost=5"});
  const Json& terms = scenario["terms"];
  EXPECT_EQ(terms["commands"][0]["spent_at"], 44);
  EXPECT_EQ(terms["commands"][1]["spent_at"], 33);
  EXPECT_EQ(terms["victory"]["clear"], 2);
  EXPECT_EQ(terms["armies"][1]["edges"], Json({"east", "south"}));
  EXPECT_EQ(terms["events"][0]["when"], Json({{"turn", 5}, {"die", 4}}));
  EXPECT_EQ(terms["events"][0]["numbers"], Json({{"infantry_allowance", 3}, {"road_cost", 2}}));
  EXPECT_EQ(scenario["terrain"]["r"]["cost"], 5);
  const Json aigles = varied(aigles_relief(), {"brigade.chasse.spent_at=44", "terrain.rye.speed_percent=60"});
  EXPECT_EQ(aigles["terms"]["commands"][0]["spent_at"], 44);
  EXPECT_EQ(aigles["terrain"][0]["speed_percent"], 60);
}

TEST(Variants, KeepEventsAndZonesValidWhenTroopsComeLateOrAnObjectiveMoves) {
  const Json terms = varied(caricat_relief(), {"unit.second.arrives=99", "unit.hussars.arrives=99",
                                               "objective.0402.hex=0403", "objective.0602.points=3"})["terms"];
  EXPECT_EQ(terms["zones"][0]["pieces"], Json({"chasse", "first"}));
  EXPECT_EQ(terms["events"][1]["arrive"], Json({"hussars"}));
  EXPECT_EQ(terms["events"][2]["when"]["taken"], "0402");
}

TEST(SharedColumns, CarryAContingentALimitAndAnEventToAnotherScenario) {
  for (const std::string& text : {caricat_relief(), aigles_relief()}) {
    const Json whole = document_in(text);
    const std::string csv = export_units(built_in_games(), whole);
    EXPECT_THAT(csv, HasSubstr(",dutch,60,"));
    EXPECT_THAT(csv, HasSubstr(",,,relief"));
    EXPECT_EQ(import_units(built_in_games(), whole, csv)["document"], whole);
    Json bare = whole;
    for (const char* table : {"unit", "leader", "brigade"}) bare.erase(table);
    bare["event"][1].erase("arrive");
    EXPECT_EQ(import_units(built_in_games(), bare, csv)["document"], whole);
  }
}

TEST(SharedColumns, TakeWhatPeopleType) {
  for (const std::string name : {"DUTCH", "Dutch-Belgian", "dutch belgian", "Dutch – Belgian", "neerlandais"}) {
    const Json document =
        with_sheet(aigles_relief(), "Id;Contingente;Épuisé à (%)\nfirst;" + name + "\nchasse;dutch;45 %")["document"];
    EXPECT_EQ(document["unit"][0]["contingent"], "dutch") << name;
    EXPECT_EQ(document["brigade"][0]["spent_at"], 45);
  }
}

TEST(SharedColumns, MoveTroopsFromOneEventToAnother) {
  const Json events =
      with_sheet(caricat_relief(), "id,Arrival event\nsecond,Storm\nhussars,-\nfirst,storm")["document"]["event"];
  EXPECT_EQ(events[0]["arrive"], Json({"second", "first"}));
  EXPECT_FALSE(events[1].contains("arrive"));
  EXPECT_EQ(with_sheet(caricat_relief(), "id,hits\nhussars,1")["document"]["event"][1]["arrive"], Json({"hussars"}));
}

TEST(SharedColumns, NameTheCellThatIsWrong) {
  const Json report = with_sheet(caricat_relief(), "id,arrives with,spent at\nchasse,relif,0.35");
  EXPECT_TRUE(report["document"].is_null());
  ASSERT_EQ(report["problems"].size(), 2U);
  EXPECT_EQ(report["problems"][0]["message"],
            "`relif` under `arrives with` is none of the scenario's events: use storm, relief or alarm");
  EXPECT_EQ(report["problems"][1]["message"], "`0.35` under `spent at` must be a whole percentage, such as 35");
  EXPECT_EQ(report["problems"][1]["column"], 3);
}

TEST(TiledMap, HasTheScenariosOwnTerrainByIdNameOrLetter) {
  const auto import_tiles = [](const std::string& last) {
    const std::string map = R"({"orientation": "hexagonal", "staggeraxis": "x", "width": 5, "height": 1,
      "layers": [{"type": "tilelayer", "data": [1, 2, 3, 4, 5]}], "tilesets": [{"firstgid": 1, "tiles": [
      {"id": 0, "type": "Rye"}, {"id": 1, "type": "tall_rye"}, {"id": 2, "type": "r"}, {"id": 3, "type": "forest"},
      {"id": 4, "type": ")" +
                            last + R"("}]}]})";
    return import_map(built_in_games(), document_in(caricat_relief()), map, {});
  };
  EXPECT_EQ(import_tiles("seigle")["document"]["map"]["terrain"], "r r r w r\n");
  EXPECT_THAT(import_tiles("ryes")["problems"][0]["message"].get<std::string>(), HasSubstr("did you mean `rye`"));
}

}  // namespace
}  // namespace vedette::workshop
