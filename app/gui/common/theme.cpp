#include "app/gui/common/theme.h"

#include "app/gui/common/flat_style.h"

#include <QApplication>
#include <QPalette>
#include <QStyle>
#include <QStyleHints>

namespace farlook::gui {
namespace {

constexpr auto theme_style_sheet = R"css(
QToolTip { background: @field; color: @text; border: 1px solid @border; padding: 8px; }
QMenuBar, QStatusBar, [role="frame"] { background: @frame; }
QMenuBar::item { padding: 4px 9px; background: transparent; }
QMenuBar::item:selected, QMenu::item:selected { background: @selection; border-radius: 4px; }
QMenu { background: @field; border: 1px solid @border; padding: 4px; }
QMenu::item { padding: 5px 22px 5px 12px; }
QMenu::item:disabled { color: @muted; }
QMenu::separator { height: 1px; background: @border; margin: 4px 6px; }
QStatusBar { color: @muted; border-top: 1px solid @border; }
QStatusBar::item { border: none; }
QSplitter::handle { background: @border; }

QLineEdit, QPlainTextEdit { background: @field; border: 1px solid @border; border-radius: 6px; padding: 5px 6px; }
QLineEdit:focus, QPlainTextEdit:focus { border-color: @accent; }
QLineEdit[role="invalid"] { border-color: @fatal; }
QPushButton, QToolButton { background: @field; border: 1px solid @border; border-radius: 6px; padding: 5px 12px; }
QPushButton:hover, QToolButton:hover { background: @hover; }
QPushButton:checked, QToolButton:checked { background: @selection; }
QPushButton:focus, QToolButton:focus { border-color: @accent; outline: none; }
QPushButton:disabled, QToolButton:disabled { color: @muted; background: transparent; }
QToolButton::menu-indicator { image: none; }
QToolButton[role="flat"] { background: transparent; border-color: transparent; padding: 4px; }
QToolButton[role="flat"]:hover { background: @hover; }
QToolButton[role="flat"]:focus { border-color: @accent; }
QPushButton[role="primary"] { background: @accent; border-color: @accent; color: @on_accent; font-weight: 600; }
QPushButton[role="primary"]:focus { border-color: @text; }
QPushButton[role="primary"]:disabled { background: @border; border-color: @border; color: @muted; }

QTabBar::tab { background: transparent; color: @muted; padding: 7px 10px;
               border-bottom: 2px solid transparent; }
QTabBar::tab:hover { background: @hover; }
QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
QTabBar::tab:focus { background: @selection; }
QTabBar QToolButton { padding: 0; border-radius: 0; }
QTabWidget::pane { border: none; border-top: 1px solid @border; }

QTextBrowser, QScrollArea { border: none; }
QTreeView, QListView[role="list"] { background: transparent; border: none; }
QTreeView::item { padding: 3px 2px; }
QTableView { border: 1px solid @border; background: @page; alternate-background-color: @card; }
QTableView::item { border: none; padding: 0 5px; }
QTableView::item:selected { background: @selection; color: @text; }
QAbstractScrollArea::corner { background: transparent; border: none; }
QHeaderView { background: @frame; }
QHeaderView::section { background: @frame; color: @muted; border: none; border-bottom: 1px solid @border;
                       padding: 6px 8px; font-weight: 600; }

QScrollBar { background: transparent; width: 11px; height: 11px; }
QScrollBar::handle { background: @border; border-radius: 3px; margin: 2px; min-height: 28px; min-width: 7px; }
QScrollBar::handle:horizontal { min-height: 7px; min-width: 28px; }
QScrollBar::handle:hover { background: @muted; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QProgressBar { background: @border; border: none; max-height: 4px; }
QProgressBar::chunk { background: @accent; }

[role="card"] { background: @card; border: 1px solid @border; border-radius: 10px; }
[role="rule"] { background: @border; }
QLabel[role="muted"], QLabel[role="section"] { color: @muted; }
QLabel[role="error"] { color: @fatal; }
QFrame[role="notice"] { background: @marked; }
QLabel[role="notice"] { background: @marked; padding: 7px 12px; }
)css";

bool system_is_dark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    // An empty palette brings back the system's own.
    QApplication::setPalette(QPalette());
    const QPalette system = QApplication::palette();
    return system.window().color().lightness() < system.windowText().color().lightness();
}

QPalette palette_of(const Theme& theme) {
    QPalette palette(theme.text, theme.field, theme.hover, theme.border, theme.border, theme.text, theme.on_accent,
                     theme.field, theme.page);
    palette.setColor(QPalette::AlternateBase, theme.card);
    palette.setColor(QPalette::Highlight, theme.selection);
    palette.setColor(QPalette::HighlightedText, theme.text);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::LinkVisited, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::ToolTipBase, theme.field);
    palette.setColor(QPalette::ToolTipText, theme.text);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, theme.muted);
    }
    return palette;
}

} // namespace

Theme light_theme() {
    return {.dark = false,
            .page = 0xfdfcfa,
            .frame = 0xf1efe9,
            .card = 0xf7f5f0,
            .field = 0xffffff,
            .border = 0xdcd8ce,
            .hover = 0xe9e6dd,
            .text = 0x22262b,
            .muted = 0x62666d,
            .accent = 0x0b6b78,
            .on_accent = 0xffffff,
            .selection = 0xd2e8ea,
            .good = 0x23703a,
            .bad = 0x985400,
            .fatal = 0xb7212e,
            .marked = 0xfbeec1,
            .good_tint = 0xdff1e1,
            .fatal_tint = 0xfbe3e3,
            .terminal = 0x14171c};
}

Theme dark_theme() {
    return {.dark = true,
            .page = 0x1b1f26,
            .frame = 0x15181e,
            .card = 0x222730,
            .field = 0x262c36,
            .border = 0x363d49,
            .hover = 0x2d343f,
            .text = 0xe2e5ea,
            .muted = 0x9ba3b0,
            .accent = 0x62c6d2,
            .on_accent = 0x10232a,
            .selection = 0x24474f,
            .good = 0x7bcf8e,
            .bad = 0xe8b160,
            .fatal = 0xff8585,
            .marked = 0x463d1e,
            .good_tint = 0x1f3a29,
            .fatal_tint = 0x47262a,
            .terminal = 0x07080b};
}

Theme apply_theme(ThemeChoice choice) {
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(make_flat_style());
        // Without a desktop's settings Qt falls back to 9 points, which is small for reading.
        QFont font = QApplication::font();
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
        QApplication::setFont(font);
    }
    const bool dark = choice == ThemeChoice::System ? system_is_dark() : choice == ThemeChoice::Dark;
    const Theme theme = dark ? dark_theme() : light_theme();
    QString sheet = theme_style_sheet;
    for (const auto& [name, color] :
         std::initializer_list<std::pair<const char*, QColor>>{{"@page", theme.page},
                                                               {"@frame", theme.frame},
                                                               {"@card", theme.card},
                                                               {"@field", theme.field},
                                                               {"@border", theme.border},
                                                               {"@hover", theme.hover},
                                                               {"@text", theme.text},
                                                               {"@muted", theme.muted},
                                                               {"@accent", theme.accent},
                                                               {"@on_accent", theme.on_accent},
                                                               {"@selection", theme.selection},
                                                               {"@fatal", theme.fatal},
                                                               {"@marked", theme.marked}}) {
        sheet.replace(name, color.name());
    }
    QApplication::setPalette(palette_of(theme));
    qApp->setStyleSheet(sheet);
    return theme;
}

} // namespace farlook::gui
