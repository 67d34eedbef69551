"""Where the real program says that others reach it: reach_test.py PROGRAM

Where the system allows, it runs in a network namespace of its own, whose interfaces it makes."""

import http.client
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from urllib.parse import urlsplit

IP = shutil.which("ip", path=f"{os.environ['PATH']}:/usr/sbin")
ISOLATED = "VEDETTE_TEST_NAMESPACE" in os.environ
PROBE = f"unshare -rn {IP} link add one type veth peer other"
if not ISOLATED and IP and subprocess.run(PROBE, shell=True, capture_output=True).returncode == 0:
    os.execvpe("unshare", ["unshare", "-rn", sys.executable, *sys.argv], {**os.environ, "VEDETTE_TEST_NAMESPACE": "1"})

PROGRAM = os.path.abspath(sys.argv.pop(1))
UNTOLD = {"type": "untold"}


def ip(*commands):
    subprocess.run([IP, "-batch", "-"], input="\n".join(commands) + "\n", text=True, check=True)


class Reach(unittest.TestCase):
    def setUp(self):
        if ISOLATED:
            ip("link set lo up")
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = {"HOME": str(self.folder), "PATH": f"{Path(PROGRAM).parent}:{os.environ['PATH']}"}

    def start(self, command):
        """As it is typed in a terminal."""
        self.server = self.enterContext(subprocess.Popen(
            ["bash", "-c", command], cwd=self.folder, env=self.environment, text=True,
            stdout=subprocess.PIPE, stderr=subprocess.PIPE))
        self.addCleanup(self.server.kill)
        self.address = self.server.stdout.readline().strip()
        self.port = urlsplit(self.address).port

    def stop(self):
        self.server.terminate()
        return self.server.communicate()[1]

    def ask(self, path="/api/reach", body=None, at="127.0.0.1", status=200, **headers):
        connection = http.client.HTTPConnection(at, self.port, timeout=60)
        self.addCleanup(connection.close)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
        response = connection.getresponse()
        self.assertEqual(response.status, status)
        return json.load(response)

    def create(self, **more):
        return self.ask("/api/games", {"scenario": "pastrengo", "players": ["human", "open"]}, **more)

    def connect(self, name, address):
        ip(f"link add {name} type veth peer far-{name}", f"link set far-{name} up", f"link set {name} up",
           f"address add {address} dev {name}")
        self.addCleanup(ip, f"link delete {name}")

    def test_the_command_lets_the_network_in_and_keeps_the_port_and_the_games(self):
        self.start("""exec vedette serve --port 0 --data "Anna's \\$games" """)
        game, before, told = self.create(), self.address, self.ask()
        data = str(self.folder / "Anna's $games")
        self.assertEqual(shlex.split(told["command"]),
                         ["vedette", "serve", "--host", "0.0.0.0", "--port", str(self.port), "--data", data])
        self.assertIn(told["command"], self.stop())
        self.start("cd / && exec " + told["command"])
        self.assertEqual(self.address, before)
        self.assertIn(self.ask()["type"], ["network", "no-network"])
        self.assertIn("table", self.ask("/api/games/" + game["id"]))

    def test_the_command_is_true_to_how_it_was_started(self):
        for started, wanted in [
            (f"exec {shlex.quote(PROGRAM)}", shlex.quote(PROGRAM) + " serve --host 0.0.0.0 --port {}"),
            ("VEDETTE_RUN=./run exec vedette", "./run --host 0.0.0.0 --port {}"),
            ("SYSTEMD_EXEC_PID=1 exec vedette", "vedette serve --host 0.0.0.0 --port {}"),
            ("XDG_DATA_HOME=~/kept exec vedette",
             f"vedette serve --host 0.0.0.0 --port {{}} --data {self.folder}/kept/vedette"),
        ]:
            self.start(started + " serve --port 0")
            self.assertEqual(self.ask(), {"type": "loopback", "command": wanted.format(self.port),
                                          "service": False, "webhook": False})
            self.stop()

    def test_a_service_is_mended_in_its_unit(self):
        self.start("SYSTEMD_EXEC_PID=$$ exec vedette serve --port 0")
        told = self.ask()
        self.assertTrue(told["service"])
        self.assertRegex(told["command"], r"^(.*systemctl.*) edit --full (\S+) && \1 restart \2$")

    def test_the_webhook_stays_secret(self):
        self.start("exec vedette serve --port 0 --webhook http://hook.invalid/hush")
        told = self.ask()
        self.assertTrue(told["webhook"])
        self.assertNotIn("hush", json.dumps(told) + self.stop())

    def test_nothing_is_told_through_a_proxy(self):
        self.start("exec vedette serve --port 0")
        self.assertEqual(self.ask(Referer=self.address)["type"], "loopback")
        for headers in [{"X_Forwarded_For": "192.0.2.9"}, {"X_Forwarded_For": "127.0.0.1"}, {"X_Real_IP": "192.0.2.9"},
                        {"Forwarded": "for=192.0.2.9"}, {"Host": "192.0.2.1"}, {"Referer": "https://club.example/"}]:
            self.assertEqual(self.ask(**headers), UNTOLD, headers)
        self.stop()
        self.start("exec vedette serve --port 0 --allow-host club.example")
        self.assertEqual(self.ask(Referer=self.address), UNTOLD)

    def test_links_to_the_public_url_pass_the_guard(self):
        self.start("exec vedette serve --port 0 --public-url https://members:hush@club.example:8443/v")
        self.assertEqual(self.ask(X_Forwarded_For="192.0.2.9"),
                         {"type": "public", "url": "https://club.example:8443/v/"})
        self.create(Host="club.example:8443", Origin="https://club.example:8443")
        self.create(Origin="https://club.example:8443")
        self.create(Origin="https://club.example:9000", status=403)
        self.create(Host="other.example", status=403)
        self.assertIn("other people open https://club.example:8443/v/", self.stop())

    def test_a_public_url_must_be_able_to_begin_a_link(self):
        for url in ["club.example", "https://club.example/#/", "https://club.example/?a"]:
            self.start(f"exec vedette serve --port 0 --public-url '{url}'")
            self.assertIn("--public-url must be a whole URL", self.server.communicate()[1])
            self.assertEqual(self.server.returncode, 1)

    @unittest.skipUnless(ISOLATED, "it needs a network namespace, and the command ip")
    def test_the_address_follows_the_network(self):
        self.connect("docker0", "172.17.0.1/16")
        self.connect("eth0", "169.254.3.4/16")
        self.start("exec vedette serve --port 0 --host 0.0.0.0")
        self.assertEqual(self.ask(), {"type": "no-network"})
        for change, address in [
            (lambda: self.connect("wlan0", "192.168.1.4/24"), "192.168.1.4"),
            (lambda: ip("address flush dev wlan0", "address add 192.168.7.9/24 dev wlan0"), "192.168.7.9"),
            (lambda: ip("address add 10.0.0.7/24 dev eth0", "route add default via 10.0.0.1 metric 100",
                        "route add default via 192.168.7.1 metric 600"), "10.0.0.7"),
            (lambda: ip("link set eth0 down"), "192.168.7.9"),
        ]:
            change()
            self.assertEqual(self.ask(), {"type": "network", "url": f"http://{address}:{self.port}/"})

    @unittest.skipUnless(ISOLATED, "it needs a network namespace, and the command ip")
    def test_the_network_address_works_and_is_told_only_here(self):
        self.connect("wlan0", "192.168.1.4/24")
        self.start("exec vedette serve --port 0 --host 0.0.0.0 --allow-host club.example")
        url = self.ask(Referer=self.address)["url"]
        game = self.create(at="192.168.1.4", Origin=url.rstrip("/"))
        self.assertEqual(self.ask(at="192.168.1.4", Host="127.0.0.1", Referer=self.address), UNTOLD)
        self.assertEqual(self.ask(), UNTOLD, "it may have come through a proxy that adds no header")
        reissue = [PROGRAM, "reissue", game["id"], game["sides"][0]]
        link = subprocess.run(reissue, env=self.environment, text=True, capture_output=True).stdout
        self.assertTrue(link.startswith(url + "#/seat/"), link)
        self.assertIn("same Wi-Fi or network open " + url, self.stop())


if __name__ == "__main__":
    unittest.main()
