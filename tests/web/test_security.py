def test_an_unknown_page_is_explained(page, assert_accessible):
    assert page.goto("/nowhere").status == 404
    assert page.get_by_role("heading").inner_text() == "Page not found"
    assert_accessible(page)
