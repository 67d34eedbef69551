"""How ./run and .ci/run count tests and report failures: run_test.py PROGRAM"""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from installed import ROOT


def after_steps(*steps):
    script = "\n".join(["source scripts/steps.sh", *steps, "finish"])
    return subprocess.run(["bash", "-c", script, "test"], cwd=ROOT, capture_output=True, text=True)


class Steps(unittest.TestCase):
    def test_the_tests_of_each_runner_are_added_up(self):
        result = after_steps("step a echo '[  PASSED  ] 4 tests.'", r"step b printf '# pass 20\n# fail 0\n'",
                             "step c echo 'Ran 300 tests in 1s'", "step linter true")
        self.assertEqual((result.returncode, result.stdout.splitlines()[-1]), (0, "325 passed, 0 failed"))

    def test_later_steps_run_after_a_failure(self):
        result = after_steps("step first false", "step second true")
        self.assertEqual(result.returncode, 1)
        self.assertEqual(result.stdout.splitlines()[-2:], ["FAILED: first", "1 passed, 1 failed"])

    def test_a_step_with_totals_of_its_own_is_counted_once(self):
        result = after_steps("""step inner bash -c 'echo "# pass 7"; echo "7 passed, 2 failed"; false'""")
        self.assertEqual(result.stdout.splitlines()[-1], "7 passed, 2 failed")


class Rooms(unittest.TestCase):
    def test_an_unknown_room_is_answered_with_the_list(self):
        result = subprocess.run([ROOT / "run", "test", "attic"], capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertLessEqual({"core", "caricat", "cli", "python", "web", "browser"}, set(result.stderr.split()))


class Site(unittest.TestCase):
    def test_with_no_way_to_get_emscripten_it_says_what_to_install(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in ("bash", "dirname"):
            (folder / name).symlink_to(shutil.which(name))
        result = subprocess.run([ROOT / "run", "site"], capture_output=True, text=True,
                                env={"PATH": folder, "HOME": folder})
        self.assertEqual((result.returncode, result.stdout), (3, ""))
        self.assertRegex(result.stderr, "^The site needs Emscripten. Install micromamba .*\n$")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
