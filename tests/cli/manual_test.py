"""The manual's commands run: manual_test.py PROGRAM

Other tests take its TOML, JSON and Python examples.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(sys.argv.pop(1)).resolve()
ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *ROOT.glob("CONTRIBUTING.md"), *sorted((ROOT / "docs").glob("*.md"))]
# These set up a machine or a checkout, which tests/install does in its own way, or measure for many minutes.
NOT_RUN = re.compile(r"\(?(\./run|\.ci/run|sudo |cmake |cd web|pip |python3 -m venv|systemctl |\w+ .*/var/lib/vedette/"
                     r"|build/train_|build/strength_|build/bench_|python3 tools/load/|scripts/fuzz\.sh )")
# What is changed in the rest, to make them quick and to keep them in the test's own folder and ports.
STAND_INS = [
    (r"--games \d+", "--games 2"),
    (r"\b(colonel|marshal)\b", "lieutenant"),
    (r"/var/(lib|backups)/vedette", r"./\1"),
    (r"^mpirun (.*) -np \d+", r"mpirun --allow-run-as-root --oversubscribe \1 -np 2"),
    (r"^curl ", "curl --fail --noproxy '*' "),
    (r"^build/vedette", "vedette"),
]


def commands_of(page):
    for block in re.findall(r"```sh\n(.*?)```", page.read_text(), re.S):
        yield from block.replace("\\\n", " ").splitlines()


class Manual(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = {**os.environ, "PATH": f"{PROGRAM.parent}:{os.environ['PATH']}",
                            "XDG_DATA_HOME": str(self.folder), "OMPI_MCA_oob_tcp_if_include": "lo",
                            "OMPI_MCA_btl": "self,vader", "OMPI_MCA_pml": "ob1"}

    def serve(self, command):
        server = self.enterContext(subprocess.Popen(f"exec {command} --port 0", shell=True, cwd=self.folder,
                                                    env=self.environment, stdout=subprocess.PIPE, text=True))
        self.addCleanup(server.kill)
        address = server.stdout.readline().strip()
        self.assertRegex(address, r"^http://127\.0\.0\.1:\d+/$")
        return address

    def lay_out_the_readers_files(self):
        shutil.copy(ROOT / "scenarios/pastrengo.toml", self.folder / "mine.toml")
        (self.folder / "club").write_text("localhost\n")
        (self.folder / "backups").mkdir(exist_ok=True)
        (self.folder / "field.tmx").write_text(
            '<map orientation="hexagonal" staggeraxis="x" staggerindex="odd" width="40" height="40" tilewidth="32" '
            'tileheight="28" hexsidelength="16"><tileset firstgid="1" tilecount="1"><tile id="0" type="open"/>'
            f'</tileset><layer width="40" height="40"><data encoding="csv">{",".join("1" * 1600)}</data></layer></map>')

    def test_every_command_works(self):
        address = self.serve("vedette serve --data lib")
        run = 0
        for page in PAGES:
            self.lay_out_the_readers_files()
            for command in commands_of(page):
                for shown, used in [*STAND_INS, (r"http://127\.0\.0\.1:1848/", address)]:
                    command = command if NOT_RUN.match(command) else re.sub(shown, used, command)
                if NOT_RUN.match(command):
                    continue
                run += 1
                with self.subTest(page=page.name, command=command):
                    self.assertRegex(command, r"^(vedette|curl|mpirun) ", "run it here, or list it in NOT_RUN")
                    if command.startswith("vedette serve"):
                        self.serve(command.partition("#")[0])
                        continue
                    result = subprocess.run(command, shell=True, cwd=self.folder, env=self.environment,
                                            capture_output=True, text=True, timeout=300)
                    self.assertEqual(result.returncode, 0, result.stderr)
        self.assertGreater(run, 10)

    def test_the_cron_line_works_as_cron_reads_it(self):
        self.serve("vedette serve --data lib")
        [line] = re.findall(r"```crontab\n(.*)\n```", (ROOT / "docs/hosting.md").read_text())
        # Cron ends the command at a bare %, and takes the backslash from any other.
        command = re.split(r"(?<!\\)%", line.split(maxsplit=6)[6])[0].replace("\\%", "%")
        command = re.sub(r"/var/(lib|backups)/vedette", r"./\1", command.replace("/usr/local/bin/", ""))
        subprocess.run(command, shell=True, cwd=self.folder, env=self.environment, check=True)
        self.assertRegex(" ".join(os.listdir(self.folder / "backups")), r"^\d{4}-\d\d-\d\d\.db$")

    def test_every_script_runs_by_its_name(self):
        files = [ROOT / "run", ROOT / ".ci/run", *ROOT.glob("scripts/*.*"), *ROOT.glob("tools/*/*.py")]
        scripts = [file for file in files if file.read_bytes().startswith(b"#!")]
        self.assertIn(ROOT / "scripts/fuzz.sh", scripts)
        self.assertEqual([script.name for script in scripts if not os.access(script, os.X_OK)], [])


if __name__ == "__main__":
    unittest.main()
