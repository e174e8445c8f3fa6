"""Form fields."""

from collections.abc import Mapping

from htpy import Attribute, Node, button, fieldset, input, label, legend, option, select, span

ONLY_FIELD = {"data_autofocus": "", "data_typing": ""}  # typing is all there is to do, so it takes the focus


def dropdown(name: str, title: str, options: Mapping[str, str], chosen: str, *, titled: bool = True) -> Node:
    return label(".cn-field", data_key=name)[
        span(class_={"cn-unseen": not titled})[title],
        select(name=name)[
            [
                option(value=value, data_key=value, selected=value == chosen)[words]
                for value, words in options.items()
            ]
        ],
    ]


def text_field(name: str, title: str, value: str = "", **attributes: Attribute) -> Node:
    return label(".cn-field", data_key=name)[
        span[title], input(type="text", name=name, value=value, autocomplete="off", **attributes)
    ]


def submit(words: str, style: str = "cn-main") -> Node:
    return button(class_=["cn-button", style], type="submit", data_key="submit")[words]


def segments(name: str, title: str, options: Mapping[str, str], chosen: str) -> Node:
    return fieldset(".cn-segments", data_key=name)[
        legend[title],
        [
            label[input(type="radio", name=name, value=value, checked=value == chosen), span[words]]
            for value, words in options.items()
        ],
    ]
