"""The papers' own figures. They are only ever printed beside ours."""

# Sawai, Komachi and Matsumoto (2013), tables 2 to 4.
SET_SIZES = {
    "WordNet": 14.8,
    "LearnerSmall": 5.1,
    "Roundtrip": 50,
    "Roundtrip (En-Ja-En)": 50,
    "WordNet+Roundtrip": 50,
    "Lang-8": 20.3,
    "Lang-8+DA": 20.3,
}
# MRR and coverage; "jle" holds the figures for KJ, which it stands in for.
RANKING = {
    "fce": {
        "WordNet": (0.066, 0.140),
        "LearnerSmall": (0.128, 0.235),
        "Roundtrip": (0.185, 0.481),
        "WordNet+Roundtrip": (0.173, 0.481),
        "Lang-8": (0.220, 0.576),
        "Lang-8+DA": (0.269, 0.576),
    },
    "jle": {
        "WordNet": (0.044, 0.050),
        "Roundtrip": (0.241, 0.538),
        "Roundtrip (En-Ja-En)": (0.188, 0.388),
        "WordNet+Roundtrip": (0.162, 0.538),
        "Lang-8": (0.253, 0.689),
        "Lang-8+DA": (0.412, 0.689),
    },
}
IMPROVED = {"fce": (280, 624), "jle": (33, 66)}

# Fujishima and Ishizaki (2011), tables 3 to 7.
DETECTION = {
    "One-class SVM, bigrams": {"accuracy": 0.7930, "rho": 0.50, "support_vectors": 22207},
    "One-class SVM, trigrams": {"accuracy": 0.8663, "rho": 0.88, "support_vectors": 29042},
    "One-class SVM, four-grams": {"accuracy": 0.3434, "rho": 1.44, "support_vectors": 22091},
    "Linear SVM, bigrams": {"accuracy": 0.6226, "features": 203951, "support_vectors": 36638},
    "Linear SVM, trigrams": {"accuracy": 0.7593, "features": 379655, "support_vectors": 38217},
    "Linear SVM, four-grams": {"accuracy": 0.4579, "features": 453558, "support_vectors": 34969},
}
# Caught, missed, false alarms, passed.
CONFUSION = {
    "One-class SVM, bigrams": (3127, 28, 7011, 23849),
    "One-class SVM, trigrams": (404, 2751, 1794, 29066),
    "One-class SVM, four-grams": (1652, 1503, 20862, 9998),
}
