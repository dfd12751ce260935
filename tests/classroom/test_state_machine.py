"""Lessons in any order. No text is lost, learners see only their own, and nothing handed back changes."""

import itertools
import re
from collections import defaultdict
from contextlib import nullcontext
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from school import School
from sqlalchemy import select

from verbena.classroom.grades import Rubric
from verbena.classroom.groups import OpenMark
from verbena.classroom.limits import Refused
from verbena.classroom.review import Decision, Verdict, checked_sentences
from verbena.classroom.store import classes, essays, grading, hand_ins, marking, merging, reviews
from verbena.classroom.store.tables import Draft, Essay

picks = st.integers(0, 11)
serial = itertools.count()


def new_sentence():
    """Has its own tag, by which it is known wherever it turns up."""
    number = next(serial)
    return f"Text{number}x I did a mistake a{number} b{number} c{number} d{number} e{number}."


def tags(text):
    return set(re.findall(r"(?:Text|Comment)\d+x", text))


def one_of(things, pick):
    return things[pick % len(things)]


@dataclass
class Tab:
    name: str
    text: str
    base: int
    hand_ins: int


class Lesson(RuleBasedStateMachine):
    def __init__(self, app, checker):
        super().__init__()
        self.database, self.checker = app.extensions["verbena.classroom"].database, checker
        self.school = School(self.database, app, f"Teacher {next(serial)}")
        self.learners, self.tabs = [self.school.ana, self.school.ben], {}
        self.written = set()
        self.own = defaultdict(set)  # By learner, the tags of what they may see.
        self.comments = {}  # By hand-in and sentence.
        self.actions = []
        self.frozen = {}
        self.works = []
        self.grades = {}  # By hand-in.
        self.rubric = Rubric.typed("9999")
        grading.put_rubric(self.database, self.school.assignment.id, self.rubric)

    @initialize(first=picks, second=picks)
    def start(self, first, second):
        self.write(first, 0, replace=False, hand_in=True)
        self.import_file(second)

    @precondition(lambda self: len(self.learners) < 3)
    @rule()
    def join_with_a_double_tap(self):
        first, second = (classes.join(self.database, self.school.class_.id, "Chen", "form") for _ in range(2))
        assert first.id == second.id
        self.learners.append(first)

    @rule(who=picks, tab=st.integers(0, 1), replace=st.booleans(), hand_in=st.booleans())
    def write(self, who, tab, replace, hand_in):
        learner, sentence = one_of(self.learners, who), new_sentence()
        essay = self.school.essay(learner)
        page = self.tabs.setdefault(
            (learner.id, tab), Tab(str(next(serial)), essay.text, essay.revision, essay.hand_ins)
        )
        page.text = sentence if replace else f"{page.text} {sentence}".strip()
        change = essays.Save(page.text, page.base, page.name, next(serial) + 1)
        if hand_in:
            saved = hand_ins.hand_in(self.database, essay.id, change, page.hand_ins)
        else:
            saved = essays.save(self.database, essay.id, change)
        page.base = saved.revision
        if hand_in or saved.locked:
            del self.tabs[learner.id, tab]
        self.written |= tags(sentence)
        self.own[learner.id] |= tags(page.text)

    @rule()
    def collect(self):
        hand_ins.collect(self.database, self.school.assignment.id)

    @rule(who=picks)
    def take_later_text(self, who):
        essay = self.school.essay(one_of(self.learners, who))
        hand_ins.take_later_text(self.database, essay.id)
        if essay.has_later_text:
            earlier = max((w.hand_in for w in self.works if w.essay.id == essay.id), key=lambda h: h.number)
            now = {work.hand_in.id: work.latest for work in reviews.hand_ins(self.database, essay)}
            if grade := self.grades.pop(earlier.id, None):
                self.grades |= {key: grade for key, latest in now.items() if latest or key == earlier.id}
        self.actions.clear()

    @rule(who=picks)
    def import_file(self, who):
        learner, text = one_of(self.learners, who), f"{new_sentence()} {new_sentence()}"
        twice = {
            hand_ins.import_text(self.database, self.school.assignment.id, learner.id, text).id for _ in "ab"
        }
        assert len(twice) == 1
        self.written |= tags(text)
        self.own[learner.id] |= tags(text)

    @rule(which=picks, who=picks)
    def move(self, which, who):
        work, target = one_of(self.works, which), one_of(self.learners, who)
        moved, source = work.hand_in, work.essay.learner_id
        if source == target.id:
            return
        before = self.texts()[source]
        merging.move_hand_in(self.database, moved.id, target.id)
        self.own[target.id] |= tags(moved.text)
        if moved.imported and not moved.handed_back:
            self.own[source] -= tags(moved.text)
            again = hand_ins.import_text(
                self.database, self.school.assignment.id, moved.moved_from or source, moved.text
            )
            assert again.id == moved.id
        else:
            versions = [text for text in before if tags(text) & tags(moved.text)]
            self.own[target.id] |= tags(" ".join(versions))
        self.actions.clear()

    @rule(which=picks, line=picks)
    def review(self, which, line):
        row = one_of(self.works, which).hand_in
        self.check(row)
        sentence = one_of(re.findall(r"Text.*?\.", row.text), line)
        action = comment = f"Comment{next(serial)}x"
        change = [(row.id, sentence, Verdict(sentence, Decision.COMMENTED, (), comment))]
        if row.handed_back:
            with pytest.raises(Refused):
                reviews.put_verdicts(self.database, action, change)
            return
        self.act(action, lambda: reviews.put_verdicts(self.database, action, change))
        self.comments[row.id, sentence] = comment

    @rule(ticks=st.lists(st.booleans(), min_size=1, max_size=3))
    def decide_a_group(self, ticks):
        """With the marks of essays that have been handed back too, as on a page that was left open."""
        for work in self.works:
            self.check(work.hand_in)
        works = reviews.hand_ins(self.database, self.school.class_)
        marks = [OpenMark(w.hand_in.id, line, e) for w in works for line in w.lines for e in line.open_marks]
        marks = marks[-4:]
        rulings = [marking.Ruling(mark.key, tick) for mark, tick in zip(marks, itertools.cycle(ticks))]
        action = str(next(serial))
        self.act(action, lambda: marking.decide_marks(self.database, self.school.class_, action, rulings))
        after = {w.hand_in.id: w for w in reviews.hand_ins(self.database, self.school.class_)}
        for mark, ruling in zip(marks, rulings, strict=True):
            if not after[mark.hand_in_id].hand_in.handed_back:
                (line,) = (line for line in after[mark.hand_in_id].lines if line.start == mark.line.start)
                assert (mark.edit in line.verdict.edits, line.waiting) == (ruling.wrong, False)

    @rule(which=picks)
    def grade(self, which):
        row, mark = one_of(self.works, which).hand_in, str(next(serial) % 9999)
        with pytest.raises(Refused) if row.handed_back else nullcontext():
            grading.put_mark(self.database, row.id, self.rubric.name, "Grade", mark)
            self.grades[row.id] = mark

    def check(self, row):
        if not row.model_version:
            reviews.put_check(self.database, row.id, checked_sentences(self.checker.check(row.text)), "one")

    def feedback(self):
        works = reviews.hand_ins(self.database, self.school.class_)
        return {work.hand_in.id: work.verdicts for work in works}, works[0].accepted

    def act(self, action, send):
        """Sends it twice, as a retry does, and notes what undoing it must bring back."""
        self.actions.append((action, self.feedback(), dict(self.comments)))
        for _ in range(2):
            send()

    @precondition(lambda self: self.actions)
    @rule()
    def undo(self):
        action, (verdicts, accepted), self.comments = self.actions.pop()
        for _ in range(2):
            reviews.undo(self.database, self.school.class_, action)
        verdicts_now, accepted_now = self.feedback()
        assert verdicts.items() <= verdicts_now.items() and accepted == accepted_now

    @rule(which=picks)
    def hand_back(self, which):
        chosen = [work.hand_in.id for work in self.works if work.essay is one_of(self.works, which).essay]
        hand_ins.hand_back(self.database, self.school.assignment.id, chosen)
        self.actions.clear()

    def texts(self):
        """By learner, every text that their pages can show."""
        found = defaultdict(list)
        with self.database.reading() as session:
            ours = Essay.assignment_id == self.school.assignment.id
            for query in (
                select(Essay.learner_id, Essay.text),
                select(Essay.learner_id, Draft.text).join(Draft),
            ):
                for learner_id, text in session.execute(query.where(ours)):
                    found[learner_id].append(text)
        for work in self.works:
            found[work.essay.learner_id].append(work.hand_in.text)
        return found

    @invariant()
    def the_three_promises_hold(self):
        self.works = reviews.hand_ins(self.database, self.school.class_)
        seen = {learner: tags(" ".join(texts)) for learner, texts in self.texts().items()}
        verdicts = {(w.hand_in.id, v.sentence): v.comment for w in self.works for v in w.verdicts}

        assert set().union(*seen.values()) == self.written
        assert set(filter(None, self.comments.values())) <= set(verdicts.values())
        assert all(found <= self.own[learner] for learner, found in seen.items())
        assert {w.hand_in.id: w.grade.total for w in self.works if w.grade} == self.grades
        returned = {
            w.hand_in.id: (w.hand_in.text, w.notes, w.grade) for w in self.works if w.hand_in.handed_back
        }
        assert self.frozen.items() <= returned.items()
        self.frozen = returned

    def teardown(self):
        """The pages themselves, which are too slow to ask at every step."""
        for learner in self.learners:
            essay, browser = self.school.essay(learner), self.school.browser(learner)
            listed = browser.get(f"/learn/essays/{essay.id}/drafts").text
            addresses = [f"/learn/essays/{essay.id}", *re.findall(r"/learn/hand-ins/\w+", listed)]
            pages = [browser.get(address) for address in addresses]
            returned = [w.notes for w in self.works if w.essay.id == essay.id and w.hand_in.handed_back]
            shown = re.findall(r"(\d+) / 9999", " ".join(page.text for page in pages))
            mine = [w for w in self.works if w.essay.id == essay.id and w.hand_in.handed_back]
            assert set(shown) == {work.grade.total for work in mine if work.grade}
            assert {page.status_code for page in pages} == {200}
            assert tags(" ".join(page.text for page in pages)) <= self.own[learner.id] | tags(str(returned))


def test_lessons_in_any_order(app, checker):
    run_state_machine_as_test(
        lambda: Lesson(app, checker),
        settings=settings(
            derandomize=True,
            deadline=None,
            max_examples=12,
            stateful_step_count=30,
            phases=["generate"],
            suppress_health_check=list(HealthCheck),
        ),
    )
