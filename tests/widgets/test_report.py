import base64
import io
import re

from openpyxl import load_workbook

import catan_nb as catan
from catan_nb.widgets.kit.charts import dice_chart, line_chart
from catan_nb.widgets.review.report_page import ReportPage


def report(show, game, names):
    screen = show(catan.play(game, bots={}))
    screen.screen.show(ReportPage(screen.screen, game, names))
    return screen


def test_a_game_with_no_winner_is_reported_and_exported_and_names_stay_text(show):
    game = catan.Game.new(seed=1, first="red")
    game.play("roll 4 4")
    remote = report(show, game, {"red": "=1+1", "blue": "<b>x</b>"})
    assert "Too few rolls to tell." in remote.text
    assert "<b>" not in remote.html
    sent = remote.downloads()
    remote.press("csv players", "csv points", "csv dice")
    players, points, dice = (file["text"].split("\r\n") for file in sent)
    assert players[1].startswith('"\'=1+1","Red",2,')
    assert points[1:] == ["0,2,2,2,2", "1,2,2,2,2", ""]
    assert dice[7] == "8,1,0.14"
    remote.press("cancel")
    assert "cn-stage" not in remote.html


def test_a_game_with_no_moves_has_a_report(show):
    assert "Rolls so far: 0." in report(show, catan.Game.new(2, "variable"), {}).text


def test_a_line_is_drawn_to_scale_and_told_in_figures():
    chart = str(
        line_chart({"red": [(0, 25), (4, 75)], "blue": []}, title="T", x_label="X", top=100, unit="%")
    )
    assert 'd="M0.00 75.00L100.00 25.00"' in chart
    assert '<th scope="row">4</th><td>75%</td>' in chart


def test_dice_columns_are_as_tall_as_their_counts():
    heights = re.findall(r'<rect class="cn-column"[^>]* height="([\d.]+)%"', str(dice_chart({2: 5, 7: 10})))
    assert [round(float(height) / float(heights[5]), 2) for height in heights] == [0.5, *[0] * 4, 1, *[0] * 5]


def test_the_workbook_has_a_sheet_for_each_table_and_whole_names(show):
    name = "=Alexandru Popescu-Ionescu"
    remote = report(show, catan.Game.new(seed=1, first="red"), {"red": name})
    sent = remote.downloads()
    remote.press("xlsx")
    book = load_workbook(io.BytesIO(base64.b64decode(sent[0]["base64"])))
    assert book.sheetnames == ["Players", "Points", "Dice"] and name not in remote.text
    assert [cell.value for cell in book["Players"][2][:3]] == [name, "Red", 2]
