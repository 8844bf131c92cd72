#pragma once

#include "app/gui/common/session.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QLayout;
class QSplitter;

namespace farlook::gui {

class Job;

/// The usual column of a view, with its margins and a title.
QBoxLayout* make_view_layout(QWidget* view, const QString& title);
/// A control under its label, which also becomes its accessible name.
QWidget* labelled(const QString& label, QWidget* control);
/// Lays widgets out like words, so that a row of controls fits a narrow window.
QLayout* make_flow(const std::vector<QWidget*>& widgets);
constexpr int narrowest_side_by_side = 760;
/// Side by side, or one above the other when there is little width.
QSplitter* make_side_by_side(QWidget* first, QWidget* second, int first_percent = 50);

/// Each item's data is a game's id.
QComboBox* make_game_box(const Session& session);
/// "Deutsch" for "de".
QString language_title(const std::string& code);
/// Does nothing if no item has that data.
void choose(QComboBox* box, const QVariant& data);

/// Fades what the job is about to replace, so that an old result never passes for the current one.
void fade_while_busy(Job* job, QWidget* results);
/// Shows the job's error, and is hidden from the next start on.
QLabel* make_error_label(const Session& session, Job* job);

} // namespace farlook::gui
