#include "app/gui/tools/export_choices.h"

#include "app/gui/common/forms.h"
#include "model/game/languages.h"

#include <QComboBox>

namespace farlook::gui {

ExportChoices::ExportChoices(Session& session, QObject* owner, const std::function<void()>& changed)
    : dialect(new QComboBox), language(new QComboBox), citations(new QComboBox) {
    dialect->setObjectName("dialect");
    dialect->addItem("NetHackWiki", qt(dialect_name(Dialect::NetHackWiki)));
    dialect->addItem(QObject::tr("Any MediaWiki"), qt(dialect_name(Dialect::Plain)));
    citations->setObjectName("citations");
    citations->addItem(QObject::tr("Each figure"), qt(citations_name(Citations::Each)));
    citations->addItem(QObject::tr("Each table"), qt(citations_name(Citations::Table)));
    citations->addItem(QObject::tr("None"), qt(citations_name(Citations::None)));
    language->setObjectName("export-language");
    for (const std::string& code : language_codes(session.knowledge())) {
        language->addItem(language_title(code), qt(code));
    }
    const auto show = [&session, *this] {
        const ExportOptions options = session.export_options(Format::MediaWiki);
        choose(dialect, qt(dialect_name(options.dialect)));
        choose(citations, qt(citations_name(options.citations)));
        choose(language, qt(options.language.code));
    };
    const auto store = [&session, *this] {
        session.set_export_options(
            parse_dialect(dialect->currentData().toString().toStdString()),
            language_named(session.knowledge(), language->currentData().toString().toStdString()));
    };
    show();
    QObject::connect(dialect, &QComboBox::activated, owner, store);
    QObject::connect(citations, &QComboBox::activated, owner, [&session, *this] {
        session.set_citations(parse_citations(citations->currentData().toString().toStdString()));
    });
    QObject::connect(language, &QComboBox::activated, owner, store);
    QObject::connect(&session, &Session::export_options_changed, owner, [show, changed] {
        show();
        changed();
    });
}

} // namespace farlook::gui
