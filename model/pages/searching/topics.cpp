#include "model/pages/searching/topics.h"

#include "model/pages/searching/words.h"
#include "model/pages/spelling.h"
#include "model/rules/catalogue.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>

namespace farlook::pages {
namespace {

constexpr std::size_t most_terms = 12;
constexpr double least_score = 0.22;
/// What a term is worth in a text that barely has it, and how much more in the text that is most about it.
constexpr double worth_in_text = 0.2;
constexpr double more_in_best_text = 0.3;

using Terms = std::bitset<most_terms>;

struct Evidence {
    std::array<double, most_terms> worth{}; ///< For each term, from 0 to 1.
    Terms in_labels;
    Terms whole_label; ///< The most terms that make up one whole label.
    Terms whole_name;  ///< The same, without keywords.
};

double label_worth(Label::Sort sort) {
    constexpr std::array worths{1.0, 0.95, 0.85, 0.75};
    return worths.at(static_cast<std::size_t>(sort));
}

/// An article answers a question in words; a bare appearance or a table seldom does.
double kind_worth(std::string_view kind) {
    static const std::map<std::string_view, double> worths{{"appearance", 0.6}, {"message", 0.75}, {"table", 0.8},
                                                           {"question", 1},     {"item", 1},       {"monster", 1},
                                                           {"artifact", 1}};
    const auto found = worths.find(kind);
    return found == worths.end() ? 1.1 : found->second;
}

class TopicFinder {
public:
    explicit TopicFinder(const std::vector<std::string>& terms)
        : terms_(terms.begin(), terms.begin() + std::min<std::ptrdiff_t>(std::ssize(terms), most_terms)) {}

    void read_texts(const Knowledge& knowledge, const Game& game) {
        for (std::size_t term = 0; term < terms_.size(); ++term) {
            const std::vector<TextMatch> pages = knowledge.pages_with_word(game, terms_[term]);
            is_a_word_[term] = !pages.empty();
            for (const TextMatch& page : pages) {
                double& worth = evidence_[{page.name, page.kind}].worth.at(term);
                worth = std::max(worth, worth_in_text + more_in_best_text * page.relevance / pages.front().relevance);
            }
        }
    }

    void read_label(const Label& label) {
        const auto may_hold = [&](const std::string& term) {
            return label.plain.find(std::string_view(term).substr(0, 3)) != std::string::npos;
        };
        if (std::ranges::none_of(terms_, may_hold)) {
            return;
        }
        const std::vector<std::string_view> words = without_stop_words(label.plain);
        std::array<double, most_terms> fits{};
        double words_met = 0;
        for (const std::string_view word : words) {
            double best = 0;
            for (std::size_t term = 0; term < terms_.size(); ++term) {
                const double fit = fit_of(term, word);
                fits.at(term) = std::max(fits.at(term), fit);
                best = std::max(best, fit);
            }
            words_met += best > 0 ? 1 : 0;
        }
        if (words_met > 0) {
            keep_label(label, fits, words_met / static_cast<double>(words.size()));
        }
    }

    /// With one term, the messages that have it are too many to stand among the pages.
    void read_messages(const std::vector<TextMatch>& texts) {
        for (const TextMatch& text : texts) {
            if (terms_.size() > 1 && text.kind == "message") {
                evidence_[{text.name, text.kind}].worth.fill(worth_in_text + more_in_best_text / 2);
                read_label({text.name, plain_spelling(text.name), Label::Sort::Sentence, text.name, text.kind});
            }
        }
    }

    std::vector<Topic> topics(const Game& game) {
        weigh_terms();
        std::vector<Topic> found;
        for (const auto& [page, evidence] : evidence_) {
            Topic topic{page.first, page.second, score_of(evidence) * kind_worth(page.second)};
            if (topic.kind == "question" && terms_.size() > 1) {
                fill_in(topic, evidence, game);
            }
            const bool has_all = std::all_of(evidence.worth.begin(), evidence.worth.begin() + std::ssize(terms_),
                                             [](double worth) { return worth > 0; });
            if (topic.score >= least_score && (evidence.in_labels.any() || (terms_.size() > 1 && has_all))) {
                found.push_back(std::move(topic));
            }
        }
        return found;
    }

private:
    double fit_of(std::size_t term, std::string_view word) const {
        const std::string& typed = terms_[term];
        if (typed.front() != word.front()) {
            return 0;
        }
        if (have_same_stem(typed, word)) {
            return typed == word ? 1 : 0.95;
        }
        // A word that no text has may be cut short or mistyped.
        const bool may_go_on = term + 1 == terms_.size() || typed.size() > 3;
        const bool is_near = (may_go_on && word.starts_with(typed)) || (typed.size() > 5 && slips_between(typed, word));
        return !is_a_word_[term] && is_near ? 0.8 : 0;
    }

    void keep_label(const Label& label, const std::array<double, most_terms>& fits, double share_met) {
        Evidence& evidence = evidence_[{std::string(label.name), std::string(label.kind)}];
        Terms met;
        for (std::size_t term = 0; term < terms_.size(); ++term) {
            met[term] = fits.at(term) > 0;
            evidence.worth.at(term) = std::max(evidence.worth.at(term), fits.at(term) * label_worth(label.sort) *
                                                                            (0.5 + 0.5 * share_met * share_met));
        }
        evidence.in_labels |= met;
        if (share_met >= 1 && met.count() > evidence.whole_label.count()) {
            evidence.whole_label = met;
        }
        if (share_met >= 1 && label.sort <= Label::Sort::Alias && met.count() > evidence.whole_name.count()) {
            evidence.whole_name = met;
        }
    }

    void weigh_terms() {
        constexpr double about_all_pages = 1500;
        double sum = 0;
        for (std::size_t term = 0; term < terms_.size(); ++term) {
            const auto pages = std::ranges::count_if(evidence_, [term](const auto& page) {
                return page.first.second != "message" && page.second.worth.at(term) > 0;
            });
            // A word that Farlook never uses says little about what is meant.
            weights_.at(term) = pages == 0 ? 1 : std::log(2 + about_all_pages / static_cast<double>(pages + 10));
            sum += weights_.at(term);
        }
        for (double& weight : weights_) {
            weight /= sum;
        }
    }

    double score_of(const Evidence& evidence) const {
        double score = 0;
        for (std::size_t term = 0; term < terms_.size(); ++term) {
            const bool is_in_phrase = evidence.whole_label[term] && evidence.whole_label.count() > 1;
            score += weights_.at(term) * evidence.worth.at(term) * (is_in_phrase ? 1.2 : 1);
        }
        return score;
    }

    /// "kobold corpse": the question is known by some terms, and takes what the others name.
    void fill_in(Topic& question, const Evidence& evidence, const Game& game) const {
        const Scenario& scenario = *find_scenario(question.name);
        std::size_t most_named = 0;
        for (const auto& [page, subject] : evidence_) {
            const Terms& named = subject.whole_name;
            if (named.count() <= most_named || (evidence.in_labels & ~named).none() ||
                (page.second != "monster" && page.second != "item" && page.second != "artifact")) {
                continue;
            }
            const std::string& name = page.first;
            const auto parameter = std::ranges::find_if(scenario.parameters, [&](const Parameter& one) {
                return one.names && !one.rare && one.key == page.second && one.suggests(game, name);
            });
            if (parameter == scenario.parameters.end()) {
                continue;
            }
            Evidence filled = evidence;
            filled.whole_label = named.count() > 1 ? named : filled.whole_label;
            for (std::size_t term = 0; term < terms_.size(); ++term) {
                filled.worth.at(term) = std::max(filled.worth.at(term), named[term] ? 0.9 : 0);
            }
            most_named = named.count();
            question.score = score_of(filled);
            question.given = {{parameter->key, name}};
        }
    }

    std::vector<std::string> terms_;
    Terms is_a_word_;
    std::array<double, most_terms> weights_{};
    std::map<std::pair<std::string, std::string>, Evidence> evidence_;
};

} // namespace

std::vector<Topic> topics_of(const Knowledge& knowledge, const Game& game, const std::vector<std::string>& terms,
                             const Labels& labels, const std::vector<TextMatch>& texts) {
    if (terms.empty() || (terms.size() == 1 && terms[0].size() < 2)) {
        return {};
    }
    TopicFinder finder(terms);
    finder.read_texts(knowledge, game);
    for (const Label& label : labels) {
        finder.read_label(label);
    }
    finder.read_messages(texts);
    return finder.topics(game);
}

} // namespace farlook::pages
