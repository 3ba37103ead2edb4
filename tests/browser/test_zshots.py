from games.tables.starting import bot_seat, child_seat
from tests.browser.helpers import share_session
from tests.browser.playing import Player
from tests.cast import child_client
from tests.games.tables.staging import staged


def test_shots(new_context, server, child):
    for w,h in [(360,640),(768,1024),(1024,768)]:
        c=new_context(viewport={"width":w,"height":h}); page=c.new_page()
        n=[0]
        def shot():
            page.wait_for_timeout(500); n[0]+=1; page.screenshot(path=f"/tmp/shots/{w}-{n[0]}.png")
        page.goto("/"); shot()
        g=staged("0: king 2 7 9 knight | cat rose\n1: knight | dog\n2: 4 | heart moon\n3: 5\n4: 6 | cake", [child_seat(child)]+[bot_seat(b) for b in ("clever","sleepy","clever","sleepy")])
        share_session(child_client(child), c, server)
        page.goto(g.get_absolute_url()); page.wait_for_timeout(1200); p=Player(page); p.build(2,"add",7,"=",9); shot()
        p.card("knight"); shot()
        p.card("king"); p.press("#place-0"); page.wait_for_timeout(700); shot()
        c.close()
