#pragma once

#include "model/question/parameter.h"

#include <functional>

class QWidget;

namespace farlook::gui {

class Session;

/// The widget for one parameter. It holds whatever it is set to, valid or not: the rule is the judge.
struct Control {
    QWidget* widget = nullptr;
    std::function<std::string()> value;
    std::function<void(const std::string&)> set_value;
    /// Offers that game's names. May be unset.
    std::function<void(const Game&)> use_game;
};

/// The control that takes the focus is named after the parameter's key.
Control make_control(const Session& session, const Parameter& parameter, const std::string& title,
                     const std::function<void()>& changed);

} // namespace farlook::gui
