"""The page of `culprit report --format html`, in a real browser."""

import unittest
from pathlib import Path

from bench import jobs
from tests.browser.chromium import MARKUP, Keys, PageTest, culprit, webdriver

LARGE_JOB_RANKS = 16_384


class ReportTest(PageTest):
    @classmethod
    def report(cls, path: Path | str, *flags: str) -> Path:
        page = cls.folder / f"{len(list(cls.folder.iterdir()))}.html"
        culprit("report", path, "--format", "html", "-o", page, *flags)
        return page

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.hang = cls.report("examples/hung-rank.log")
        cls.mismatch = cls.report("examples/mismatch-with-dumps")
        log = cls.folder / "large.log"
        with log.open("wb") as file:
            file.writelines(jobs.slurm_log(LARGE_JOB_RANKS, steps=2))
        cls.large = cls.report(log, "--no-redact")
        cls.guilty = jobs.guilty_rank(LARGE_JOB_RANKS)

    def report_of_text(self, name: str, text: str, *flags: str) -> Path:
        log = self.folder / name
        log.write_text(text, encoding="utf-8")
        return self.report(log, *flags)

    def selected_rank(self) -> int:
        return int(self.text("#rank-details b").split()[1])

    def test_the_verdict_is_on_the_first_screen(self):
        self.open(self.hang)
        self.assertEqual(self.text("h1"), "Ranks waited in vain in a collective")
        self.assertIn("high confidence", self.text("#verdict"))
        self.assertIn("rank 1 on", self.text("#culprit"))
        self.assertLess(self.find("#culprit").rect["y"], 200)
        self.assertIn("culprit snapshot", self.texts("#verdict code"))
        self.assertEqual(self.texts("#map .cell.culprit"), ["1"])
        self.assertEqual(self.texts("#map .cell.waiting"), ["0", "2"])

    def test_the_diagram_shows_who_waits_for_whom(self):
        self.open(self.hang)
        self.assertEqual(self.texts(".waiters b"), ["ranks 0, 2"])
        self.assertEqual(self.texts(".party.culprit b"), ["rank 1"])

    def test_the_diagram_shows_the_calls_that_differ(self):
        self.open(self.mismatch)
        self.assertRegex(self.text(".party.culprit"), "rank 2 issued all_gather")
        self.assertRegex(self.text(".party.waiting"), "ranks 0, 1, 3 issued all_reduce")

    def test_empty_sections_are_left_out(self):
        self.open(self.report_of_text("quiet.log", "hello\n"))
        self.assertEqual(self.text("h1"), "No failure found")
        for title in ("Ranks", "Waits", "Stacks", "Environment"):
            self.assertNotIn(title, self.texts("nav a, h2"))

    def test_a_rank_needs_no_known_host(self):
        self.open(self.report_of_text("no-hosts.log", jobs.out_of_memory(3, "")))
        self.assertEqual(self.text("#culprit"), "Culprit: rank 3")
        self.assertEqual(self.texts("#map .cell.culprit"), ["3"])
        self.assertEqual(self.texts("#map .host"), ["host unknown"])

    def test_host_names_are_whole_on_a_small_map(self):
        log = jobs.start_up(0, 16) + jobs.start_up(8, 16) + jobs.out_of_memory(8, "")
        self.open(self.report_of_text("two-hosts.log", log, "--no-redact"))
        host = self.find("#map .host.blamed")
        self.assertEqual(host.text, "node00001")
        self.assertLessEqual(host.get_property("scrollWidth"), host.get_property("clientWidth"))

    def test_search_finds_context_and_counts_matches(self):
        self.open(self.hang)
        self.press("/")
        self.press("_ENGINE_run_backward")
        self.assertEqual(set(self.texts("#results mark")), {"_engine_run_backward"})
        self.assertRegex(self.text("#match-count[role=status]"), r"^[1-9]\d* of \d+ lines")
        self.assertEqual(self.text("#citations"), "")

        self.press(".*(")  # Not a pattern.
        self.assertRegex(self.text("#match-count"), "^0 of")

        self.press(Keys.ESCAPE)
        self.assertIn("Timed out waiting", self.text("#citations .cited"))

    def test_the_keyboard_opens_context_and_walks_the_map(self):
        self.open(self.hang)
        self.tab_to("#verdict button.place")
        self.press(Keys.ENTER)
        self.assertGreater(len(self.texts("#verdict .line")), 3)
        self.assertIn("Timed out waiting", self.text("#verdict .cited"))

        self.tab_to("#map")
        self.assertEqual(self.selected_rank(), 1)
        for key, rank in ((Keys.RIGHT, 2), (Keys.RIGHT, 2), (Keys.HOME, 0), (Keys.LEFT, 0)):
            self.press(key)
            self.assertEqual(self.selected_rank(), rank)
        self.assertIn("waiting", self.text("#rank-details"))

    def test_the_theme_follows_the_system_until_it_is_toggled(self):
        self.open(self.mismatch, scheme="dark")
        self.assertTrue(self.is_dark())
        self.assert_readable()
        self.tab_to("#theme")
        self.press(Keys.SPACE)
        self.assertFalse(self.is_dark())
        self.assert_readable()

    def test_paper_is_light(self):
        self.open(self.hang, scheme="dark")
        self.emulate("dark", media="print")
        self.assertFalse(self.is_dark())
        self.assertEqual(self.text("header"), "")

    def test_markup_in_lines_and_file_names_stays_text(self):
        name = "<img src=x onerror=window.ran=1>\"'&amp;.log"
        log = f"{MARKUP}\nturned\u202earound\n" + jobs.out_of_memory(0, "").replace("is free.", MARKUP)
        self.open(self.report_of_text(name, log, "--no-redact"))
        self.assertIn(MARKUP, self.text("#verdict .log"))
        self.assertIn(name, self.text("#verdict .place"))
        self.find("#search").send_keys("<img")
        self.assertIn(MARKUP, self.text("#results"))
        self.assertNotIn("\u202e", self.texts("main")[0])
        self.assert_markup_is_inert()

    def test_without_scripts_the_text_report_shows(self):
        self.browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
        try:
            self.open(self.hang)
        finally:
            self.browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": False})
        self.assertRegex(self.texts("noscript pre")[0], r"culprit +rank 1")

    def test_a_large_job_stays_small_and_flags_its_culprit(self):
        self.assertLess(self.large.stat().st_size, 5_000_000)
        self.open(self.large)
        self.assertLess(len(self.texts("*")), 3_000, "no element for each rank")
        self.assertEqual(self.texts(".legend button"), ["1 culprit", "16,383 waiting"])
        self.assertEqual(self.text("#map .flag"), f"culprit: rank {self.guilty}")
        self.assertEqual(self.texts(".cell.culprit"), [str(self.guilty)])

    def test_any_rank_of_a_large_job_can_be_reached(self):
        self.open(self.large)
        self.find("#go-to").send_keys("node02047", Keys.ENTER)
        self.assertEqual(self.text("#rank-details b"), "rank 16376 on node02047")
        for key, rank in ((Keys.UP, 16368), (Keys.LEFT, 16367), (Keys.END, 16383)):
            self.press(key)
            self.assertEqual(self.selected_rank(), rank)

        self.find("#go-to").send_keys("x")
        self.assertIn("No such rank or host", self.text("#ranks"))

        for selector, rank in ((".flag rect", self.guilty), (".cursor", 16383)):
            target = self.find(selector)
            self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", target)
            webdriver.ActionChains(self.browser, duration=0).move_to_element(target).perform()
            self.assertEqual(self.selected_rank(), rank)

    def test_it_fits_a_phone(self):
        for page in (self.mismatch, self.large):
            self.open(page, width=360)
            self.assert_fits_the_width()
        flag = self.find("#map .flag").rect
        self.assertTrue(0 <= flag["x"] <= 360 - flag["width"])


if __name__ == "__main__":
    unittest.main()
