"""Right words that the word list lacks or takes for names, and that are near other words. Model-written."""

_DISHES = """aloo arepa arepas ayran baklava banh bao bhaji bibimbap biryani borek borscht bulgogi burek
    ceviche chaat chapati chapatis churro churros couscous daal dal dhal dolma dosa doner empanada
    empanadas falafel feijoada fufu gulab gyoza gyros halal halloumi halva hummus idli injera jamun jollof
    kabsa kebab kebabs kheer kimchi kofta kofte korma laksa lassi lahmacun manti masala matcha meze mezze miso
    mochi moussaka naan nasi paella pakora paneer paratha pelmeni pho pide pierogi pilaf pilau plov poha
    pupusa raita ramen rendang roti sambal samosa samosas satay shawarma simit soba tabbouleh tagine tahini
    tamales tapas tempura tikka tteokbokki tzatziki udon ugali"""
_INFORMAL = """ain't brb btw cuppa d'you dunno erm gotta haha hmm idk innit kinda lol omg selfie selfies
    snuck telly umm vlog vlogs y'all"""

LOAN_WORDS = frozenset(f"{_DISHES} {_INFORMAL}".split())
