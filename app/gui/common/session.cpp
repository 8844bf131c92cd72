#include "app/gui/common/session.h"

#include "app/gui/common/job.h"
#include "app/gui/common/stored_file.h"
#include "model/game/languages.h"
#include "model/text/errors.h"

#include <QApplication>
#include <QJsonArray>
#include <QLibraryInfo>
#include <QTranslator>

#include <algorithm>

namespace farlook::gui {
namespace {

/// Widgets' text comes from the same catalogue as the model's, whatever its context.
class CatalogueTranslator : public QTranslator {
public:
    explicit CatalogueTranslator(Language language) : language_(std::move(language)) {}

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* english, const char* /*note*/, int /*count*/) const override {
        // The key "Home" is not the page "Home".
        if (qstrcmp(context, "QShortcut") == 0) {
            return {};
        }
        const std::string found = language_.translate(english);
        return found.empty() ? QString() : qt(found);
    }

private:
    Language language_;
};

constexpr auto saved_shape =
    R"({"bookmarks": [{"title": "", "place": {}}], "questions": [{"title": "", "place": {}}]})";

std::vector<Saved> saved_list(const QJsonArray& entries) {
    std::vector<Saved> list;
    for (const auto& entry : entries) {
        list.push_back({entry.toObject().value("title").toString(), entry.toObject().value("place").toObject()});
    }
    return list;
}

QJsonArray entries_without(const QJsonArray& entries, const QString& key, const QJsonValue& value) {
    QJsonArray kept;
    for (const auto& entry : entries) {
        if (entry.toObject().value(key) != value) {
            kept.append(entry);
        }
    }
    return kept;
}

void put_entry(QJsonObject& content, const QString& list, const QString& unique_key, const Saved& saved) {
    const QJsonObject entry{{"title", saved.title}, {"place", saved.place}};
    QJsonArray entries = entries_without(content.value(list).toArray(), unique_key, entry[unique_key]);
    entries.append(entry);
    content[list] = entries;
}

} // namespace

Session::Session(const Knowledge& knowledge, QString folder)
    : knowledge_(knowledge), folder_(std::move(folder)), game_(&knowledge.default_game()) {}

Session::~Session() {
    Job::wait_for_threads();
}

void Session::set_game(const Game& game) {
    if (std::exchange(game_, &game) != &game) {
        emit game_changed();
    }
}

void Session::set_language(std::string_view code) {
    language_ = language_named(knowledge_, code);
    translators_.clear();
    const QLocale locale(qt(language_.code));
    QLocale::setDefault(QLocale::system().language() == locale.language() ? QLocale::system() : locale);
    if (language_.translate) {
        auto own_dialogs = std::make_unique<QTranslator>();
        if (own_dialogs->load(locale, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
            translators_.push_back(std::move(own_dialogs));
        }
        translators_.push_back(std::make_unique<CatalogueTranslator>(language_));
    }
    for (const auto& translator : translators_) {
        QApplication::installTranslator(translator.get());
    }
    emit language_changed();
}

void Session::set_theme(ThemeChoice choice) {
    theme_choice_ = choice;
    theme_ = apply_theme(choice);
    emit theme_changed();
}

void Session::set_zoom(int percent) {
    zoom_ = std::clamp(percent, 60, 250);
    emit zoom_changed();
}

void Session::set_hero(std::optional<Hero> hero) {
    hero_ = std::move(hero);
    emit hero_changed();
}

ExportOptions Session::export_options(Format format) const {
    ExportOptions options = export_options_;
    options.format = format;
    return options;
}

void Session::set_export_options(Dialect dialect, Language language) {
    export_options_.dialect = dialect;
    export_options_.language = std::move(language);
    emit export_options_changed();
}

void Session::set_citations(Citations citations) {
    export_options_.citations = citations;
    emit export_options_changed();
}

void Session::open(const Place& place, bool new_tab) {
    emit open_requested(place, new_tab || QApplication::keyboardModifiers() == Qt::ControlModifier);
}

void Session::load_saved() {
    change_saved({});
}

void Session::add_bookmark(const Saved& bookmark) {
    change_saved([&](QJsonObject& content) { put_entry(content, "bookmarks", "place", bookmark); });
}

bool Session::save_question(const QString& title, const doc::Link& question, bool may_replace) {
    Place place = place_of(question);
    place["game"] = qt(game().id());
    bool refused = false;
    const bool stored = change_saved([&](QJsonObject& content) {
        const auto is_rival = [&](const Saved& saved) { return saved.title == title && saved.place != place; };
        refused = !may_replace && std::ranges::any_of(saved_list(content.value("questions").toArray()), is_rival);
        if (!refused) {
            put_entry(content, "questions", "title", {title, place});
        }
    });
    if (stored && !refused) {
        say(tr("Saved: %1").arg(title));
    }
    return !refused;
}

void Session::forget(const Place& place, const QString& title) {
    change_saved([&](QJsonObject& content) {
        for (const char* list : {"bookmarks", "questions"}) {
            QJsonArray kept;
            for (const auto& entry : content.value(list).toArray()) {
                const QJsonObject saved = entry.toObject();
                if (saved["place"] != place || (!title.isEmpty() && saved["title"] != title)) {
                    kept.append(entry);
                }
            }
            content[list] = kept;
        }
    });
}

QString missing_game_notice(const QString& what, const QString& game) {
    return QObject::tr("%1 is for the game %2, which is not loaded. Start Farlook with --pack and that game's folder.")
        .arg(what, game);
}

bool Session::change_saved(const std::function<void(QJsonObject&)>& change) {
    try {
        const StoredFile file(folder_ + "/saved.json", saved_shape);
        const QJsonObject content = change ? file.update(change) : file.read();
        bookmarks_ = saved_list(content["bookmarks"].toArray());
        questions_ = saved_list(content["questions"].toArray());
    } catch (const BadInput& error) {
        warn(error);
        return false;
    }
    emit saved_changed();
    return true;
}

} // namespace farlook::gui
