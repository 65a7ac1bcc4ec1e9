"""The screens that ask a person something. A form keeps its choices while it is set aside."""
