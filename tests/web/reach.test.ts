import assert from "node:assert/strict";
import { test } from "node:test";
import { isHomeNetwork } from "../../web/src/base/links";
import { sharedAddress } from "../../web/src/client/reach";
import type { Reach } from "../../web/src/protocol";

function shared(told: Reach, page: string): [string, string] {
  const { base, opens } = sharedAddress(told, new URL(page));
  return [base.href, opens];
}

test("a link begins with the server's address for others, when it has one", () => {
  const here = "http://127.0.0.1:1848/#/game/1";
  const [club, lan] = ["https://club.example/v/", "http://192.0.2.4:1848/"];
  assert.deepEqual(shared({ type: "public", url: club }, here), [club, "anywhere"]);
  assert.deepEqual(shared({ type: "network", url: lan }, here), [lan, "on-network"]);
  assert.deepEqual(shared({ type: "public", url: "http://den.local/" }, here), ["http://den.local/", "on-network"]);
  assert.deepEqual(shared({ type: "no-network" }, here), ["http://127.0.0.1:1848/", "here"]);
});

test("otherwise it begins with the page's own, less any password", () => {
  const untold: Reach = { type: "untold" };
  assert.deepEqual(shared(untold, "https://a:b@club.example/v/?x#/game/1"), ["https://club.example/v/", "anywhere"]);
  assert.deepEqual(shared(untold, "http://192.168.1.4:1848/"), ["http://192.168.1.4:1848/", "on-network"]);
  assert.deepEqual(shared(untold, "http://localhost:8080/"), ["http://localhost:8080/", "here"]);
});

test("the names of a home network are told from those of the internet", () => {
  const home = ["10.0.0.2", "172.31.0.9", "192.168.1.4", "100.64.0.1", "[fd00::2]", "den", "den.local", "a.home.arpa"];
  const others = ["172.32.0.9", "100.128.0.1", "192.168.example.org", "[2001:db8::1]", "club.example", "local.example"];
  assert.deepEqual([...home, ...others].filter(isHomeNetwork), home);
});
