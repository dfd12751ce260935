"""Practice. It reads the sign-in if there is one, and has its own tests of the test switch."""

from who_may import EVERYONE, LEARNER, LEARNERS

WHO_MAY = {
    "GET /practice": EVERYONE,
    "GET /practice/<point>": EVERYONE,
    "POST /practice/<point>": EVERYONE,
    "GET /practice/draft": EVERYONE,
    "POST /practice/draft": EVERYONE,
    "GET /practice/mine": LEARNERS,
    "POST /practice/mine": LEARNERS,
    "GET /practice/essays/<essay_id>": LEARNER,
    "POST /practice/essays/<essay_id>": LEARNER,
}
