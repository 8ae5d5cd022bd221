use mikla_core::{
    app::together::{self, Event, GroupEvent},
    texts,
};
use sycamore::prelude::*;

use super::{day::Day, member::MemberDialog, settings::Settings, week::Week};
use crate::{
    online::ConnectionStatus,
    text::{Text, t},
    together::{
        events::{in_group, send},
        forms::Confirm,
        page::Page,
    },
    widgets::{
        controls::{Button, Choice, IconButton},
        dialog::Sheet,
        icons,
        qr::Qr,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Today,
    Yesterday,
    Week,
}

#[component(inline_props)]
pub fn GroupPage(page: ReadSignal<together::GroupPage>) -> View {
    let [invite, settings, is_week]: [Signal<bool>; 3] = Default::default();
    let (chosen, question) = (create_signal(None), create_signal(None));
    let table = create_selector(move || page.with(|page| page.table.clone()));
    let is_yesterday = create_selector(move || page.with(|page| page.is_yesterday));
    let tab = create_selector(move || match (is_week.get(), is_yesterday.get()) {
        (true, _) => Tab::Week,
        (false, true) => Tab::Yesterday,
        (false, false) => Tab::Today,
    });
    let choose = move |tab| {
        is_week.set(tab == Tab::Week);
        in_group(GroupEvent::ShowYesterday(tab == Tab::Yesterday));
    };
    let tabs = vec![
        (Tab::Today, t(texts::TODAY)),
        (Tab::Yesterday, t(texts::YESTERDAY)),
        (Tab::Week, t(texts::WEEK)),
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
            Choice(label=t(texts::GROUP_PERIOD), options=tabs, chosen=tab, on_choose=choose)
            if tab.get() == Tab::Week {
                Week(table=table, chosen=chosen)
            } else {
                Day(page=page, chosen=chosen)
            }
            if is_alone.get() {
                h2 { Text(key=texts::GROUP_INVITE) }
                Invite(page=page)
            }
        }
        Sheet(open=invite, title=t(texts::GROUP_INVITE), content=move || view! { Invite(page=page) })
        Sheet(open=settings, title=t(texts::GROUP_SETTINGS), content=move || view! { Settings(table=table, question=question) })
        MemberDialog(table=table, chosen=chosen, question=question)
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
