#include "editor_ui/inspector/field_rows.h"

#include "authoring/document/project_calendar.h"
#include "authoring/json/key_text.h"
#include "editor_ui/files/companion_file.h"
#include "editor_ui/graph/season.h"
#include "editor_ui/graph/text/typed_text.h"
#include "editor_ui/widgets/texts.h"
#include "editor_ui/workspace/playhead.h"
#include "runtime/model/limits.h"
#include "runtime/time/time_text.h"

namespace almanac::editor {

namespace {

using doc::Role;

/// Visits a field's value, and adds the controls that suit its type and role.
class FieldControls {
    Q_DECLARE_TR_FUNCTIONS(FieldControls)

public:
    FieldControls(Form& form, FormRow& row, const BoundField& field)
        : m_workspace(form.workspace()), m_document(form.document()), m_subject(form.subject()),
          m_row(row), m_field(field) {}

    void operator()(bool value) { m_row.check(value, setter<bool>()); }
    void operator()(double value) { m_row.number(spec(), value, setter<double>()); }

    void operator()(int value) {
        NumberSpec whole = spec();
        whole.whole = true;
        m_row.number(whole, value, setter<double>([](double to) { return static_cast<int>(to); }));
    }

    void operator()(std::uint64_t value) {
        m_row.text(QString::number(value), [&workspace = m_workspace, edit = editor()](auto& text) {
            bool valid = false;
            const std::uint64_t number = text.toULongLong(&valid);
            if (valid) {
                edit(number);
            } else {
                emit workspace.message(tr("“%1” is not a whole number from 0 up.").arg(text));
            }
        });
    }

    void operator()(std::optional<double> value) {
        using Optional = std::optional<double>;
        const auto add = [&](bool withNumber) {
            m_row.check(value.has_value(), setter<bool>([fresh = m_field.fresh](bool on) {
                            return on ? fresh : Optional();
                        }));
            if (withNumber) {
                m_row.number(spec(), value.value_or(0),
                             setter<double>([](double to) { return Optional(to); }));
            }
        };
        add(value.has_value());
        m_row.ifUnlike([&] { add(true); });
    }

    void operator()(doc::Range range) {
        addRangeControls(m_row, spec(), range, setter<doc::Range>());
    }

    void operator()(Vec2 point) { parts(point, {&Vec2::x, &Vec2::z}); }
    void operator()(Vec3 point) { parts(point, {&Vec3::x, &Vec3::y, &Vec3::z}); }

    void operator()(const doc::Level& level) {
        const auto asLevel = [](auto to) { return doc::Level(to); };
        if (const auto* color = std::get_if<doc::Color>(&level)) {
            m_row.color(*color, false, setter<doc::Color>(asLevel));
        } else {
            m_row.number(spec(), std::get<double>(level), setter<double>(asLevel));
        }
    }

    void operator()(const std::string& value) {
        if (!m_field.info.choices.empty()) {
            const std::span<const std::string_view> names = m_field.info.choices;
            m_row.choice(choiceLabels(m_field.info),
                         static_cast<int>(std::ranges::find(names, value) - names.begin()),
                         setter<int>([names](int index) { return std::string(names[index]); }));
        } else if (m_field.info.role == Role::WeatherId) {
            chooseItem(doc::ItemKind::Weather, value, tr("None"));
        } else if (m_field.info.role == Role::RegionId) {
            chooseItem(doc::ItemKind::Region, value, tr("Everywhere"));
        } else if (m_field.info.role == Role::ChannelName) {
            chooseChannel(value);
        } else if (m_field.info.role == Role::Time) {
            time(value);
        } else if (m_field.info.role == Role::YearDate) {
            yearDate(value);
        } else {
            text(value);
        }
    }

    /// Weathers, ticked in a menu.
    void operator()(const std::vector<std::string>& names) {
        QStringList shown;
        std::vector<std::string> offered = doc::itemIds(m_document, doc::ItemKind::Weather);
        if (m_subject.kind == Selection::Kind::Weather) {
            std::erase(offered, m_subject.id);
        }
        for (const std::string& name : names) {
            shown << QString::fromStdString(name);
            if (std::ranges::count(offered, name) == 0) {
                offered.push_back(name);
            }
        }
        const QString all = shown.isEmpty() ? tr("None") : shown.join(", ");
        const bool fits = shown.size() < 2 || all.size() <= 24;
        const QString brief = QStringLiteral("%1 +%2").arg(shown.value(0)).arg(shown.size() - 1);
        m_row.button("chevron-down", fits ? QString() : all, fits ? all : brief).fill =
            [names, offered, edit = editor()](QMenu& menu) {
                for (const std::string& name : offered) {
                    std::vector<std::string> toggled = names;
                    const bool listed = std::erase(toggled, name) > 0;
                    if (!listed) {
                        toggled.push_back(name);
                    }
                    QAction* action = menu.addAction(plainItem(QString::fromStdString(name)),
                                                     [edit, toggled] { edit(toggled); });
                    action->setCheckable(true);
                    action->setChecked(listed);
                }
            };
    }

private:
    template <class T, class Convert = std::identity>
    Setter<T> setter(const Convert& convert = {}) const {
        return [set = m_field.set, convert](doc::Document& document, const T& value) {
            using Stored = std::remove_cvref_t<decltype(convert(value))>;
            set(document, doc::FieldValue(std::in_place_type<Stored>, convert(value)));
        };
    }

    std::function<void(const doc::FieldValue&)> editor() const {
        return [&workspace = m_workspace, label = m_row.undoLabel(), set = m_field.set](auto& to) {
            workspace.edit(label, [&](doc::Document& document) { set(document, to); });
        };
    }

    NumberSpec spec() const {
        NumberSpec spec{m_workspace.preferences().shown(doc::unitOf(m_field.info, m_document)),
                        doc::allowedRange(m_field.info, m_document)};
        spec.unit = m_field.unit.value_or(spec.unit);
        spec.bare = m_field.unit && m_field.unit->symbol == u"×";
        spec.unit.symbol = modelText(spec.unit.symbol.toStdString());
        if (m_field.info.role == Role::Length || m_field.info.role == Role::Position) {
            spec.step = m_document.space.metresPerUnit > 0 ? 1 / m_document.space.metresPerUnit : 1;
        }
        return spec;
    }

    template <class Vec> void parts(Vec point, std::initializer_list<double Vec::*> members) {
        NumberSpec bare = spec();
        bare.bare = true;
        for (const auto member : members) {
            m_row.number(bare, point.*member, setter<double>([point, member](double to) {
                             Vec moved = point;
                             moved.*member = to;
                             return moved;
                         }));
        }
    }

    /// A name that is not among the choices is shown too, so that a dangling one can be seen.
    template <class Label>
    void choose(std::vector<std::string> names, const std::string& value, Label label) {
        if (std::ranges::count(names, value) == 0) {
            names.push_back(value);
        }
        QStringList labels;
        for (const std::string& name : names) {
            labels << label(name);
        }
        m_row.choice(labels, static_cast<int>(std::ranges::find(names, value) - names.begin()),
                     setter<int>([names](int index) { return names[index]; }));
    }

    void chooseItem(doc::ItemKind kind, const std::string& value, const QString& none) {
        std::vector<std::string> ids = doc::itemIds(m_document, kind);
        ids.emplace(ids.begin());
        choose(std::move(ids), value, [&](const std::string& id) {
            return id.empty() ? none : QString::fromStdString(id);
        });
    }

    void chooseChannel(const std::string& value) {
        const ValueTable table = doc::valueTable(m_document);
        std::vector<std::string> names;
        for (std::size_t channel = 0; channel < table.channelCount(); ++channel) {
            const auto index = static_cast<Channel>(channel);
            if (table.owner(index).name == m_subject.id) {
                break;
            }
            names.push_back(table.channelName(index));
        }
        names.emplace_back();
        choose(std::move(names), value, [](const std::string& name) {
            return name.empty() ? tr("Its formula") : valueLabel(name);
        });
    }

    void time(const std::string& value) {
        Workspace& workspace = m_workspace;
        const auto entered = [&workspace, edit = editor()](const QString& text) {
            const doc::Document& document = workspace.document();
            const auto time =
                parseTime(doc::calendarOf(document), document.site.place, text.toStdString());
            if (time || text.isEmpty()) {
                edit(text.toStdString());
            } else if (const WallClock clock(workspace.pack());
                       const auto typed = readMoment(
                           clock, text, clock.at(clock.wall(workspace.playhead().time()).date))) {
                edit(clock.stored(*typed));
            } else {
                emit workspace.message(problemText(time.problems().front()));
            }
        };
        m_row.text(QString::fromStdString(value), entered).setPlaceholderText(tr("Not set"));
        m_row.button("clock", tr("Take the playhead's time")).edit =
            [&workspace, set = m_field.set](doc::Document& document) {
                set(document, workspace.playheadText());
            };
    }

    void yearDate(const std::string& value) {
        Workspace& workspace = m_workspace;
        const auto entered = [&workspace, edit = editor()](const QString& text) {
            const Calendar calendar = doc::calendarOf(workspace.document());
            const auto exact = doc::parseYearPosition(calendar, text.toStdString());
            if (exact || text.isEmpty()) {
                edit(text.toStdString());
            } else if (const auto day = readYearDay(calendar, text)) {
                edit(doc::formatYearPosition(calendar, *day));
            } else {
                emit workspace.message(problemText(exact.problems().front()));
            }
        };
        m_row.text(QString::fromStdString(value), entered).setPlaceholderText(tr("Not set"));
        m_row.button("clock", tr("Take the playhead's season")).edit =
            [&workspace, set = m_field.set](doc::Document& document) {
                Sampler& sampler = workspace.survey();
                const double day =
                    seasonTime(sampler, sampler.site(), workspace.playhead().time()).yearDays;
                set(document, doc::formatYearPosition(sampler.pack().calendar(), std::floor(day)));
            };
    }

    void text(const std::string& value) {
        const bool isFile = m_field.info.role == Role::File;
        TextPart& cell =
            m_row.text(QString::fromStdString(value), [edit = editor(), isFile](auto& text) {
                edit(isFile ? typedFileName(text) : text.toStdString());
            });
        cell.setPlaceholderText(tr("Not set"));
        cell.language = m_field.language;
        cell.setSuggestions(m_field.info.role == Role::LayerId ? layerNames(m_document)
                                                               : QStringList());
        if (!isFile) {
            return;
        }
        m_row.button("open", tr("Choose a file")).action = [&workspace = m_workspace, row = &m_row,
                                                            edit = editor()] {
            if (auto file = chooseCompanionFile(workspace, row, row->label()); !file.empty()) {
                edit(file);
            }
        };
    }

    Workspace& m_workspace;
    const doc::Document& m_document;
    const Selection& m_subject;
    FormRow& m_row;
    const BoundField& m_field;
};

} // namespace

QStringList choiceLabels(const doc::FieldInfo& field) {
    QStringList labels;
    std::ranges::transform(field.choiceLabels, std::back_inserter(labels), modelText);
    return labels;
}

void addControls(Form& form, FormRow& row, const BoundField& field) {
    std::visit(FieldControls(form, row, field), field.value);
}

void addRangeControls(FormRow& row, const NumberSpec& spec, doc::Range range,
                      const Setter<doc::Range>& set) {
    row.number(spec, range.low, [set, range](doc::Document& document, double low) {
        set(document, {low, std::max(low, range.high)});
    });
    row.number(spec, range.high, [set, range](doc::Document& document, double high) {
        set(document, {std::min(range.low, high), high});
    });
}

FormRow& addField(Form& form, const BoundField& field, FormRow::Style style) {
    QString label = modelText(field.info.label);
    if (std::holds_alternative<Vec3>(field.value) || std::holds_alternative<Vec2>(field.value)) {
        label += " (" + modelText(doc::unitOf(field.info, form.document())) + ')';
    }
    FormRow& row = form.row(field.path, label, modelText(field.info.help), style);
    addControls(form, row, field);
    row.keepMargin();
    if (field.value != field.fallback && !field.info.required &&
        !std::holds_alternative<bool>(field.value)) {
        row.editButton(
            "reset", Inspector::tr("Reset %1").arg(label),
            [set = field.set, to = field.fallback](auto& document) { set(document, to); });
    }
    return row;
}

QAction* addEditAction(QMenu& menu, Workspace& workspace, const QString& text,
                       const QString& undoLabel, Workspace::Edit edit) {
    return menu.addAction(plainItem(text), [&workspace, undoLabel, edit = std::move(edit)] {
        workspace.edit(undoLabel, edit);
    });
}

void addAddButton(Form& form, const Location& path, const QString& text, Workspace::Edit edit) {
    form.wideRow(path / "+").button("add", {}, text).edit = std::move(edit);
}

void addAddMenu(Form& form, const Location& path, const QString& text,
                std::function<void(QMenu&)> fill) {
    form.wideRow(path / "+").button("add", {}, text).fill = std::move(fill);
}

void addRemoveButton(FormRow& row, Workspace::Edit edit) {
    row.editButton("close", Inspector::tr("Remove %1").arg(row.label()), std::move(edit));
}

void addPoints(Form& form, const Ref<std::vector<Vec2>>& points, std::size_t fewest) {
    // A traced coastline has thousands, which are better moved on the map.
    constexpr std::size_t mostListed = 64;
    static constexpr doc::FieldInfo info{.bounds = {-limits::metres, limits::metres},
                                         .role = Role::Position};
    const std::size_t count = points->size();
    for (std::size_t index = 0; index < std::min(count, mostListed); ++index) {
        const Ref<Vec2> point = points.at(index);
        FormRow& row = form.row(point.path, Inspector::tr("Point %1").arg(index + 1), {},
                                FormRow::Style::Nested);
        addControls(
            form, row,
            {info,
             point.path,
             point.value,
             {},
             point.setter<doc::FieldValue>([](Vec2& own, auto& to) { own = std::get<Vec2>(to); })});
        if (count > fewest) {
            addRemoveButton(row, points, index);
        }
    }
    if (count > mostListed) {
        form.wideRow(points.path).note(Inspector::tr("Move the other points on the map."));
    } else {
        const Vec2 between = count > 1   ? (points->front() + points->back()) * 0.5
                             : count > 0 ? points->front() + Vec2{100, 0}
                                         : Vec2{};
        addAppendButton(form, points, Inspector::tr("Add point"), between);
    }
}

QStringList layerNames(const doc::Document& document) {
    QStringList names;
    for (const doc::Weather& weather : document.weathers) {
        names << QString::fromStdString(doc::layerOf(weather));
    }
    names.removeDuplicates();
    return names;
}

} // namespace almanac::editor
