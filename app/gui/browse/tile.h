#pragma once

#include "app/gui/browse/destinations.h"

#include <QAbstractButton>

namespace farlook::gui {

/// A card that leads somewhere, or without a place is a plain button.
class Tile : public QAbstractButton {
public:
    Tile(Session& session, Destination destination);

    /// Shown instead of the icon.
    void set_glyph(const doc::Glyph& glyph) { glyph_ = glyph; }
    void set_moon(int phase) { moon_phase_ = phase; }

    QSize sizeHint() const override { return {200, heightForWidth(width())}; }
    QSize minimumSizeHint() const override { return {160, 40}; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int picture_size() const { return moon_phase_ ? 52 : 22; }
    QFont title_font() const;
    /// Where the title and the detail go, from the top of the text.
    std::pair<QRect, QRect> text_areas(int width) const;
    std::pair<QRect, QRect> measure_text(int width) const;

    Session& session_;
    Destination destination_;
    std::optional<doc::Glyph> glyph_;
    std::optional<int> moon_phase_;
    // Layouts and painting ask again and again, and measuring wrapped text is slow.
    mutable std::pair<int, QFont> measured_for_{-1, QFont()};
    mutable std::pair<QRect, QRect> measured_;
};

} // namespace farlook::gui
