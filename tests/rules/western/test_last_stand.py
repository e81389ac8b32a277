from tests.frontier import lost_because, next_round, town

BARRICADE = {"barricade": {"opening": "E1-E2"}}


def test_a_barricade_keeps_zombies_out_until_a_survivor_goes_in():
    position = town(rules=BARRICADE, bang="E1", companions={"Nora": "E1", "May": "E1"}).put("E2", walker=1)
    assert "E1" not in next_round(position.twin().place(henry="C1", jeb="C1")).zombies
    position.zombies.clear()
    position.place(henry="E2", jeb="C1").do("henry", "move", "E1").put("E2", walker=1)
    assert list(next_round(position).zombies) == ["E1"]


def test_a_zombie_that_walks_into_a_sanctuary_loses_the_mission():
    position = town(rules={"sanctuary": {"zones": ["C2"]}}).put("E2", walker=1)
    assert next_round(position).state.ending is None
    assert "The zombies reached" in lost_because(next_round(position))


def test_so_does_one_that_spawns_there():
    position = town(rules={"sanctuary": {"zones": ["C2"]}}, spawns={"C2": "starting"}).stack("zombies", 38)
    assert "The zombies reached" in lost_because(next_round(position))
