"""The rules of a class: names, codes, feedback modes, verdicts and what they add up to. No SQL, no HTTP."""
