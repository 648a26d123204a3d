// A C++ caller of the installed library: one valid check and one invalid.
#include <iostream>
#include <memory>
#include <morale.h>

int main() {
  const int faces[] = {4, 5};
  std::unique_ptr<morale_dice, decltype(&morale_dice_free)> dice(
      morale_dice_by_hand(faces, 2), morale_dice_free);
  morale_moldvay group{};
  group.score = 8;
  group.checks = 1;
  const morale_check_outcome outcome = morale_moldvay_check(&group, dice.get());
  morale_error error{};
  if (!morale_dice_finish(dice.get(), &error))
    return 1;

  const morale_pool pool = MORALE_DICE(3, 6);
  if (morale_pool_least(&pool) != 3 || morale_pool_most(&pool) != 18)
    return 1;

  group.score = 13;
  morale_moldvay_check(&group, dice.get());
  if (morale_dice_finish(dice.get(), &error))
    return 1;
  std::cout << morale_version() << ' '
            << (outcome.result == MORALE_BREAKS ? "breaks" : "holds") << ' '
            << morale_code_name(error.code) << '\n';
}
