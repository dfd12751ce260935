import pytest

from verbena.classroom.formats import read_roster
from verbena.errors import UnreadableFile

NAMES = ["Red Föx", "Grey Owl"]


@pytest.mark.parametrize(
    "text",
    [
        "Red Föx\nGrey Owl",
        "Name\r\nRed Föx\r\n\r\nGrey Owl\r\n",
        "NAME ,E-mail\rRed  Föx,fox@example.org\r Grey\u00a0Owl,\r,\r",
        "sep=;\nNo.;Last name;First name\n1;Föx;Red\n2;Owl;Grey\n",
        "Students,,\nClass 9B,,\n,,\n#,first_name,Surname\n1,Red,Föx\n2,Grey,Owl\nTotal,2,\n",
        "Name\tVorname\tNote\nFöx\tRed\t1,5\nOwl\tGrey\t2,0\n",
        "Name,Surname\nRed,Föx\nName,Surname\nGrey,Owl\n",
        "Name,First name\nRed Föx,Red\nGrey Owl,Grey\n",
        "Nickname,Full name\nRed Föx,Learner One\n,Grey Owl\n",
        "Class list;;\n1;Red Föx;fox@example.org\n2;Grey Owl;owl@example.org\n",
        '"Student","Level"\n"Red Föx","B1"\n"Grey Owl","B2"\n',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_list_as_spreadsheets_save_it(text, encoding):
    assert read_roster(text.encode(encoding)) == NAMES


@pytest.mark.parametrize("text", ['Name\n"Fox, Red"\n', "Name\nFox, Red\n", "Name;Level\nFox, Red;B1\n"])
def test_a_comma_inside_a_name_is_kept(text):
    assert read_roster(text.encode()) == ["Fox, Red"]


def test_learners_who_share_a_name_are_both_listed():
    assert read_roster(b"Name\nFox\nFox\n") == ["Fox", "Fox"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no names"),
        (b"Name,Email\n", "no names"),
        (b"PK\x03\x04", "workbook"),
        (b"Red Fox,Blue group\nGrey Owl,Green group\n", "which column"),
        (b'Name\n"Red Fox\nGrey Owl\n', "quotation mark"),
        ("Name\nŁoś Biały\nSowa Szara\n".encode("cp1250"), "UTF-8"),
        (b"Fox\n" * 1001, "1,000 names"),
        (b"x" * 200_000, "Line 1 is too long"),
        (b"x" * 2_000_000, "too large"),
    ],
    ids=range(9),
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(UnreadableFile, match=cause):
        read_roster(data)
