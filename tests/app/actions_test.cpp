#include "app/actions.hpp"

#include <gmock/gmock.h>

#include "notation/typed.hpp"

namespace hanoi {
namespace {

TEST(Actions, EachHasItsOwnWordAndAKeyThatIsNoPeg) {
    for (const ActionBinding& binding : actions) {
        EXPECT_EQ(bindingOf(binding.action).word, binding.word);
        EXPECT_EQ(actionNamed(binding.word), binding.action);
        EXPECT_EQ(actionNamed(std::string{binding.key}) == binding.action, binding.key != 0);
        EXPECT_FALSE(binding.key >= 'A' && binding.key < letterOf(pegAt(limits::playablePegs)));
    }
    EXPECT_EQ(actionNamed(" UNDO\r"), Action::undo);
    EXPECT_FALSE(actionNamed(""));
}

} // namespace
} // namespace hanoi
