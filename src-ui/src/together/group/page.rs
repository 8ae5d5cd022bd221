use mikla_core::{
    app::together::{self, Event, GroupEvent},
    online::together::Period,
    texts,
};
use sycamore::prelude::*;

use super::{
    day::Day, export::Export, member::MemberDialog, scoring::ScoringDialog, settings::Settings,
    standings::Standings,
};
use crate::{
    online::ConnectionStatus,
    text::{Text, t},
    together::{
        events::{in_group, send},
        forms::Confirm,
        page::Page,
    },
    widgets::{
        controls::{Button, Choice, IconButton, Working},
        dialog::Sheet,
        icons,
        qr::Qr,
    },
};

#[component(inline_props)]
pub fn GroupPage(page: ReadSignal<together::GroupPage>) -> View {
    Export::provide();
    let [invite, settings, dailies]: [Signal<bool>; 3] = Default::default();
    let (chosen, question) = (create_signal(None), create_signal(None));
    let table = create_selector(move || page.with(|page| page.table.clone()));
    let scoring = create_selector(move || table.with(|table| table.latest_scoring.clone()));
    let period = create_selector(move || page.with(|page| page.period));
    let is_past = create_selector(move || page.with(|page| page.is_past));
    // `None` for a day, whose two tabs share their nodes.
    let standings = create_selector(move || {
        Some(period.get()).filter(|it| !matches!(it, Period::Today | Period::Yesterday))
    });
    let tabs = vec![
        (Period::Today, t(texts::TODAY)),
        (Period::Yesterday, t(texts::YESTERDAY)),
        (Period::Week, t(texts::WEEK)),
        (Period::Month, t(texts::MONTH)),
        (Period::AllTime, t(texts::ALL_TIME)),
    ];
    let is_alone = create_selector(move || table.with(|table| table.members.len() == 1));
    let actions = view! {
        IconButton(icon=icons::PLUS, label=t(texts::GROUP_INVITE), on_press=move || invite.set(true))
        IconButton(icon=icons::SETTINGS, label=t(texts::GROUP_SETTINGS), on_press=move || settings.set(true))
    };
    let name = table.map(|table| table.name.to_string());
    view! {
        Page(title=move || name.get_clone(), class="column group", actions=actions, on_back=|| send(Event::ShowOverview)) {
            ConnectionStatus {}
            Choice(label=t(texts::GROUP_PERIOD), options=tabs, chosen=period, on_choose=|period| in_group(GroupEvent::Show(period, None)))
            match standings.get() {
                Some(period) => Standings(page=page, period=period, chosen=chosen),
                None => {
                    if is_past.get() { Working {} } else { Day(page=page, chosen=chosen) }
                }
            }
            if is_alone.get() {
                h2 { Text(key=texts::GROUP_INVITE) }
                Invite(page=page)
            }
        }
        Sheet(open=invite, title=t(texts::GROUP_INVITE), content=move || view! { Invite(page=page) })
        Sheet(open=settings, title=t(texts::GROUP_SETTINGS), content=move || view! { Settings(table=table, dailies=dailies, question=question) })
        ScoringDialog(open=dailies, scoring=scoring)
        MemberDialog(table=table, is_past=is_past, chosen=chosen, question=question)
        Confirm(question=question)
    }
}

#[component(inline_props)]
fn Invite(page: ReadSignal<together::GroupPage>) -> View {
    let link = create_selector(move || page.with(|page| page.link.clone()));
    let code = page.map(|page| page.table.code.to_string());
    view! {
        div(class="invite") {
            match link.get_clone() { link => Qr(link=link) }
            code(class="stage-code", translate="no") { (code) }
            p(class="note") { Text(key=texts::GROUP_INVITE_NOTE) }
            Button(class="button primary", label=t(texts::COPY_LINK), on_press=|| send(Event::ShareLink))
        }
    }
}
