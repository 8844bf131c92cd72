#pragma once

#include "app/gui/common/place.h"
#include "app/gui/common/text.h"
#include "app/gui/common/theme.h"
#include "export/writer.h"
#include "model/game/knowledge.h"
#include "model/reading/hero/hero.h"
#include "model/text/errors.h"

#include <QObject>

class QTranslator;

namespace farlook::gui {

/// A bookmark, or a saved question. A question's place also has "game".
struct Saved {
    QString title;
    Place place;
};

/// Says that a saved thing cannot be used until a game's pack is loaded.
QString missing_game_notice(const QString& what, const QString& game);

/// What all views share. Use it on the interface thread only: a job takes copies of what it needs.
class Session : public QObject {
    Q_OBJECT

public:
    /// The user's things are kept in `folder`. The knowledge must outlive the session.
    Session(const Knowledge& knowledge, QString folder);
    /// Waits for cancelled jobs to end.
    ~Session() override;

    const Knowledge& knowledge() const { return knowledge_; }
    const QString& folder() const { return folder_; }

    const Game& game() const { return *game_; }
    void set_game(const Game& game);

    const Language& language() const { return language_; }
    /// Throws BadInput. The window then makes every view anew from its state, so views need not listen.
    void set_language(std::string_view code);
    QString text(const Phrase& phrase) const { return qt(phrase.in(language_)); }

    const Theme& theme() const { return theme_; }
    ThemeChoice theme_choice() const { return theme_choice_; }
    void set_theme(ThemeChoice choice);

    /// The size of documents' text, in percent.
    int zoom() const { return zoom_; }
    void set_zoom(int percent);

    const std::optional<Hero>& hero() const { return hero_; }
    void set_hero(std::optional<Hero> hero);

    /// The dialect and language that were last chosen for exports, which are apart from the window's language.
    ExportOptions export_options(Format format) const;
    void set_export_options(Dialect dialect, Language language);
    void set_citations(Citations citations);

    /// Small choices that views share and that outlast the run, such as "zone".
    QJsonObject& preferences() { return preferences_; }
    /// What each tool last held in this run, by entries_key.
    std::map<QString, Place>& entries() { return entries_; }
    /// The documents that export views show, by the key in their places.
    std::map<QString, doc::Document>& exports() { return exports_; }

    /// In a new tab if asked, or if Ctrl is held.
    void open(const doc::Link& link, bool new_tab = false) { open(place_of(link), new_tab); }
    void open(const Place& place, bool new_tab = false);
    /// A passing line in the status bar.
    void say(const QString& message) { emit said(message); }
    /// A line that stays until it is dismissed.
    void warn(const QString& message) { emit warned(message); }
    void warn(const Refusal& error) { warn(text(error.phrase().capitalized())); }

    /// Reads the bookmarks and saved questions. A file that cannot be used is warned of, here and below.
    void load_saved();
    const std::vector<Saved>& bookmarks() const { return bookmarks_; }
    const std::vector<Saved>& saved_questions() const { return questions_; }
    void add_bookmark(const Saved& bookmark);
    /// For the current game. Gives false, and changes nothing, if another question has the title and must stay.
    bool save_question(const QString& title, const doc::Link& question, bool may_replace = false);
    /// Removes the bookmarks and saved questions that lead there: all, or those with that title.
    void forget(const Place& place, const QString& title = {});

signals:
    void game_changed();
    void language_changed();
    void theme_changed();
    void zoom_changed();
    void hero_changed();
    void export_options_changed();
    void saved_changed();
    void open_requested(const QJsonObject& place, bool new_tab);
    /// For the export view, with markup and preview.
    void export_requested(const farlook::doc::Document& document);
    void said(const QString& message);
    void warned(const QString& message);

private:
    /// Gives whether the change was stored. With no change, it only reads.
    bool change_saved(const std::function<void(QJsonObject&)>& change);

    const Knowledge& knowledge_;
    QString folder_;
    const Game* game_;
    Language language_;
    std::vector<std::unique_ptr<QTranslator>> translators_;
    Theme theme_ = light_theme();
    ThemeChoice theme_choice_ = ThemeChoice::System;
    int zoom_ = 100;
    std::optional<Hero> hero_;
    ExportOptions export_options_;
    QJsonObject preferences_;
    std::map<QString, Place> entries_;
    std::map<QString, doc::Document> exports_;
    std::vector<Saved> bookmarks_;
    std::vector<Saved> questions_;
};

} // namespace farlook::gui
