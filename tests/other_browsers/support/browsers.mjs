// Debian's Firefox and WebKitGTK, each behind its WebDriver server, with a home folder of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const require = createRequire(new URL("../../../web/package.json", import.meta.url));
const { Builder } = require("selenium-webdriver");
const { DriverService } = require("selenium-webdriver/remote");

/** Where scripts/setup.sh puts geckodriver, which Debian has no package of. */
const INSTALLED = fileURLToPath(new URL("../../../build/geckodriver/bin", import.meta.url));

/** geckodriver turns off Firefox's updates and reports. These stop the rest of what it fetches for itself. */
const QUIET = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.provider.mozilla.updateURL": "",
  "browser.topsites.contile.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

async function start(t, program, capabilities, environment) {
  const home = mkdtempSync(join(tmpdir(), "vedette-other-"));
  const env = { PATH: process.env.PATH + delimiter + INSTALLED, HOME: home, LANG: "C.UTF-8", ...environment };
  const service = new DriverService.Builder(program).setLoopback(true).setEnvironment(env).build();
  const driver = new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities(capabilities)
    .build();
  t.after(async () => {
    await driver.quit().finally(() => service.kill());
    rmSync(home, { recursive: true, maxRetries: 5 });
  });
  await driver.getSession();
  return driver;
}

export function firefox(t) {
  const options = { args: ["-headless"], prefs: { ...QUIET, "intl.accept_languages": "en-GB" } };
  // Firefox heeds services.settings.server only with this variable set.
  const environment = { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" };
  return start(t, "geckodriver", { browserName: "firefox", "moz:firefoxOptions": options }, environment);
}

/** WebKitGTK needs a screen, so it is given one that nobody sees. It fetches nothing for itself. */
export async function webkit(t) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1300x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  await once(screen, "spawn");
  const [number] = await once(screen.stdout, "data");
  const environment = { DISPLAY: `:${String(number).trim()}`, NO_AT_BRIDGE: "1" };
  try {
    return await start(t, "WebKitWebDriver", { browserName: "MiniBrowser" }, environment);
  } finally {
    t.after(() => screen.kill());
  }
}
