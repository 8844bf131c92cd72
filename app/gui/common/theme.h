#pragma once

#include <QColor>
#include <QString>

namespace farlook::gui {

enum class ThemeChoice { System, Light, Dark };

/// The window's colours, by purpose. Text colours are readable on `page`, `card` and `frame`.
struct Theme {
    bool dark = false;
    QColor page;  ///< Behind a view.
    QColor frame; ///< Behind the bars around it.
    QColor card;
    QColor field;
    QColor border;
    QColor hover;
    QColor text;
    QColor muted;
    QColor accent;
    QColor on_accent;
    QColor selection;
    QColor good;
    QColor bad;
    QColor fatal;
    QColor marked; ///< Behind what differs, and behind what a search found.
    QColor good_tint;
    QColor fatal_tint;
    QColor terminal; ///< Behind a glyph: dark in both themes, as in the game.
};

Theme light_theme();
Theme dark_theme();

/// Restyles the whole application, and gives the colours now in force. A widget chooses a look with set_role().
Theme apply_theme(ThemeChoice choice);

} // namespace farlook::gui
