"""Imports and class lists."""

from who_may import TEACHER

WHO_MAY = {
    "GET /teach/classes/<class_id>/learners": TEACHER,
    "POST /teach/classes/<class_id>/learners": TEACHER,
    "POST /teach/classes/<class_id>/learners/add": TEACHER,
    "POST /teach/assignments/<assignment_id>/import/essay": TEACHER,
    "POST /teach/learners/<learner_id>/merge": TEACHER,
    "GET /teach/assignments/<assignment_id>/import": TEACHER,
    "POST /teach/assignments/<assignment_id>/import": TEACHER,
    "GET /teach/learners/<learner_id>": TEACHER,
    "POST /teach/learners/<learner_id>": TEACHER,
    "POST /teach/learners/<learner_id>/code": TEACHER,
    "POST /teach/learners/<learner_id>/erase": TEACHER,
}


def fields(world, route):
    return {"learner": world.school.ana.id, "into": world.school.ben.id, "add": "1", "name-1": "Chen"}
