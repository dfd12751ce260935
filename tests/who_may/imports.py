"""Imports and class lists."""

from who_may import TEACHER

WHO_MAY = {
    "GET /teach/classes/<class_id>/learners": TEACHER,
    "POST /teach/classes/<class_id>/learners": TEACHER,
    "GET /teach/assignments/<assignment_id>/import": TEACHER,
    "POST /teach/assignments/<assignment_id>/import": TEACHER,
    "GET /teach/learners/<learner_id>": TEACHER,
    "POST /teach/learners/<learner_id>": TEACHER,
    "POST /teach/learners/<learner_id>/code": TEACHER,
    "POST /teach/learners/<learner_id>/erase": TEACHER,
}
