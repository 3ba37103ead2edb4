# Templates put numbers into drawings and scripts' attributes, where a decimal comma would break.
DECIMAL_SEPARATOR = "."
# A date field's value is written in the first, and the browser understands no other.
DATE_INPUT_FORMATS = ["%Y-%m-%d", "%d/%m/%Y"]
DATETIME_FORMAT = r"j \d\e F \d\e Y, H:i"
