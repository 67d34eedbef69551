// What lies between HTTP and the host: the guard, headers, queries, cookies and the client's files.
#include <set>

#include "core/text.hpp"
#include "server/harness.hpp"

namespace vedette::server {
namespace {

using testing::HasSubstr;
using testing::Not;

class Http : public Server {
 protected:
  Json fetch_json(const HttpRequest& request) { return Json::parse(fetch(request).body); }
};

TEST_F(Http, ForeignNamesAndPagesAreRefused) {
  const auto status_for = [&](const char* host, const char* origin = nullptr) {
    HttpRequest request{"GET", "/api/scenarios", {{"host", host}}};
    if (origin != nullptr) request.headers["origin"] = origin;
    return fetch(request).status;
  };
  EXPECT_EQ(status_for("localhost:1848", "http://localhost:1848"), 200);
  EXPECT_EQ(status_for("[::1]:1848", "http://[::1]:1848"), 200);
  EXPECT_EQ(status_for("localhost:1848", "http://localhost:3000"), 403);
  EXPECT_EQ(status_for("localhost:1848", "null"), 403);
  EXPECT_EQ(status_for("other.example:1848", "http://other.example:1848"), 403);
  EXPECT_EQ(status_for("den.local:1848"), 403);
  guard = Guard({"Club.example"}, true);
  restart();
  EXPECT_EQ(status_for("den.local:1848", "http://den.local:1848"), 200);
  EXPECT_EQ(status_for("club.example", "https://club.example"), 200);
  EXPECT_EQ(status_for("127.0.0.1:1848", "https://club.example"), 200);
  EXPECT_EQ(status_for("club.example", "https://club.example.other.example"), 403);
}

TEST_F(Http, TheClientIsServedPackedAndCached) {
  const HttpResponse page = fetch({"GET", "/"});
  EXPECT_THAT(page.body, HasSubstr("<script"));
  EXPECT_THAT(page.headers.at("Content-Security-Policy"), HasSubstr("default-src 'none'"));
  EXPECT_EQ(fetch({"GET", "/", {{"if-none-match", page.headers.at("ETag")}}}).status, 304);
  EXPECT_TRUE(fetch({"GET", "/", {{"accept-encoding", "br, gzip"}}}).body.starts_with("\x1f\x8b"));
  EXPECT_EQ(fetch({"GET", "/", {{"accept-encoding", "gzip;q=0"}}}).body, page.body);
  EXPECT_EQ(fetch({"GET", "/../CMakeLists.txt"}).status, 404);
}

TEST_F(Http, TheSchemaDescribesEveryRouteAndNoOther) {
  std::set<std::string> described;
  const Json paths = fetch_json({"GET", "/api/openapi.json"}).at("paths");
  for (const auto& path : paths.items()) {
    for (const char* method : {"get", "put", "post", "delete", "patch"}) {
      if (path.value().contains(method)) described.insert(method + (" " + path.key()));
    }
  }
  std::set<std::string> served;
  for (const Route& route : application().routes())
    served.insert(lower_case(route.method) + " " + std::string(route.path));
  EXPECT_EQ(described, served);
}

TEST_F(Http, TheTokenHasAHeaderThatLeavesAuthorizationToAProxy) {
  const TestGame game = create();
  const Headers headers{{"authorization", "Basic YTpi"}, {"vedette-token", game.tokens[kItaly]}};
  EXPECT_EQ(fetch_json({"GET", game.url, headers})["side"], "italy");
  EXPECT_EQ(fetch_json({"GET", game.url, {{"authorization", "Bearer " + game.tokens[kItaly]}}})["side"], "italy");
}

TEST_F(Http, AQueryIsDecoded) {
  const TestGame game = create();
  EXPECT_EQ(fetch_json({"GET", game.url + "/view?&other&s%65q=%30&seq=9"})["seq"], 0);
  EXPECT_EQ(fetch({"GET", game.url + "/view?seq=%3"}).status, 400);
}

TEST_F(Http, RefusesHeadAsItDoesGet) {
  for (const char* url : {"/api/lab/nothing", "/api/workshop/nothing", "/api/nothing"}) {
    EXPECT_EQ(fetch({"HEAD", url}).body, fetch({"GET", url}).body) << url;
  }
}

TEST_F(Http, OnlyAReplyWithNoSecretIsPacked) {
  const Headers gzip{{"accept-encoding", "GZip;q=0.5"}};
  EXPECT_TRUE(fetch({"GET", "/api/scenarios", gzip}).body.starts_with("\x1f\x8b"));
  EXPECT_TRUE(fetch({"GET", create().url, gzip}).body.starts_with("{"));
}

TEST_F(Http, AReportIsADownload) {
  const std::string run = post("/api/lab/runs", {{"scenario", "maida"}, {"games", 1}})["id"];
  EXPECT_THAT(fetch({"GET", "/api/lab/runs/" + run + "/report.html"}).headers["Content-Disposition"],
              testing::MatchesRegex("attachment; filename=\"[a-z0-9-]+.html\""));
}

TEST_F(Http, ACookieGivesABrowserBackWhatItKeptAndTheDiskCannotReadIt) {
  const std::string set =
      fetch({"POST", "/api/browser", {}, R"({"set": {"game": "my secret token"}})"}).headers.at("Set-Cookie");
  EXPECT_THAT(set, testing::AllOf(HasSubstr("HttpOnly"), HasSubstr("Max-Age=34560000"), HasSubstr("SameSite=Strict")));
  const std::string cookie = set.substr(0, set.find(';'));
  restart();
  EXPECT_EQ(fetch_json({"GET", "/api/browser", {{"cookie", "other=1; " + cookie}}})["kept"]["game"], "my secret token");
  EXPECT_THAT(read_file(database, 1 << 24),
              Not(testing::AnyOf(HasSubstr("my secret token"), HasSubstr(cookie.substr(cookie.find('=') + 1)))));
}

}  // namespace

}  // namespace vedette::server
