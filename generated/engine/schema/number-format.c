/* Tangled from chapters/engine/schema/number-format.nw. Do not edit. */
/* Undoing a spreadsheet's formatting of an integer. */
#include "number-format.h"

#include <string.h>
#include <utf8proc.h>

static void convert_wide_digits(char *text) {
  char *output = text;
  for (const char *input = text; *input;) {
    utf8proc_int32_t code_point = 0;
    utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)input, -1, &code_point);
    bool is_wide = code_point >= 0xFF10 && code_point <= 0xFF19;
    *output++ = (char)(is_wide ? '0' + code_point - 0xFF10 : *input);
    input += is_wide ? length : 1;
  }
  *output = '\0';
}

static void expand_exponent(char *text) {
  char *exponent = strstr(text, "E+0"), digits[] = "0000000000000000";
  size_t length = strspn(text, "0123456789.,");
  if (exponent != text + length || strspn(text, "0123456789") != 1 ||
      strspn(exponent + 3, "0123456789") != 1 || exponent[4] ||
      length >= sizeof digits)
    return;
  size_t digit_count = 1 + (size_t)(exponent[3] - '0');
  digits[0] = text[0];
  if (length > 1)
    memcpy(digits + 1, text + 2, length - 2);
  if (digits[digit_count + strspn(digits + digit_count, "0")])
    return;
  memcpy(text, digits, digit_count);
  text[digit_count] = '\0';
}

morale_short_text morale_remove_number_format(const char *text) {
  morale_short_text plain = {""};
  morale_append_item(&plain, "%s", text);
  convert_wide_digits(plain.text);
  expand_exponent(plain.text);
  char *end = plain.text + strlen(plain.text), *zeros = end;
  while (zeros > plain.text && zeros[-1] == '0')
    zeros--;
  if (zeros > plain.text && strchr(".,", zeros[-1]) &&
      (end - zeros == 1 || end - zeros == 2))
    zeros[-1] = '\0';
  char *comma = strchr(plain.text, ',');
  if (comma && strlen(comma) == strlen(",000") && *plain.text > '0')
    memmove(comma, comma + 1, strlen(comma));
  return plain;
}
