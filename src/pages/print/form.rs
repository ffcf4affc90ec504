use leptos::prelude::*;
use nonet_logic::{Level, Technique};
use nonet_print::{ImageFormat, Order, Paper, Solutions};
use nonet_text::{Describe, t};

use super::fields::{OrderFields, Product};
use crate::features::games::{KindField, technique_options};
use crate::ui::form::{
    Choice, Field, FieldSwitch, OneOf, Segments, Switch, TextField, Toggle, described,
};

#[component]
pub fn OrderForm(fields: OrderFields) -> impl IntoView {
    let count_label = move || match (fields.class_set.get(), fields.has_given()) {
        (true, _) => Some(t!(print_pupils)),
        (false, false) => Some(t!(print_puzzles)),
        (false, true) => None,
    };
    let products = vec![
        (t!(print_sheets), Product::Sheets),
        (t!(print_booklet), Product::Booklet),
        (t!(print_images), Product::Images),
    ];
    let set_class_set = move |is_on| {
        fields.class_set.set(is_on);
        // Each pupil needs a sheet of their own.
        if is_on {
            fields.per_page.set(1);
        }
    };
    let has_pages = move || fields.product.get() != Product::Images;
    view! {
        <OneOf
            label=t!(print_product)
            options=products
            chosen=fields.product
            on_choose=move |product| fields.choose_product(product)
        />
        <Show when=move || !fields.has_given()>
            <NewPuzzles fields />
        </Show>
        <div class="pair">
            <ShowLet some=count_label let:label>
                <TextField label kind="number" text=fields.count />
            </ShowLet>
            <TextField label=t!(print_sheet_title) text=fields.title />
        </div>
        <Show when=has_pages fallback=move || view! { <ImageFields fields /> }>
            <PageFields fields />
        </Show>
        <div>
            <Show when=move || fields.product.get() == Product::Booklet>
                <Switch
                    name=t!(print_fold)
                    detail=t!(print_fold_detail)
                    checked=fields.is_folded
                    on_change=move |on| fields.is_folded.set(on)
                />
            </Show>
            <Switch
                name=t!(print_class_set)
                detail=t!(print_class_set_detail)
                checked=fields.class_set
                on_change=set_class_set
            />
            <Show when=has_pages>
                <Switch
                    name=t!(print_codes)
                    detail=t!(print_codes_detail)
                    checked=fields.codes
                    on_change=move |on| fields.codes.set(on)
                />
            </Show>
        </div>
        <MoreFields fields />
    }
}

#[component]
fn NewPuzzles(fields: OrderFields) -> impl IntoView {
    let level = move |&level: &Level| {
        view! {
            <Toggle
                pressed=move || fields.levels.read().contains(&level)
                on_press=move |()| fields.toggle_level(level)
            >
                {level.describe()}
            </Toggle>
        }
    };
    view! {
        <KindField variety=fields.variety />
        <div class="levels" hidden=move || fields.technique().is_some()>
            <Field label=t!(print_levels_field)>
                <Segments label=t!(
                    print_levels
                )>
                    {move || fields.variety.get().levels().iter().map(level).collect_view()}
                </Segments>
            </Field>
        </div>
        <label class="field">
            <span>{t!(print_technique)}</span>
            <select bind:value=fields.technique>
                <option value="">{t!(print_any_technique)}</option>
                {technique_options(Technique::every())}
            </select>
        </label>
    }
}

#[component]
fn PageFields(fields: OrderFields) -> impl IntoView {
    let per_page = Order::PER_PAGE.map(|count| (count.to_string(), count)).to_vec();
    let solutions = vec![
        (t!(print_solutions_after), Solutions::Sheets),
        (t!(print_solutions_file), Solutions::File),
        (t!(print_solutions_none), Solutions::None),
    ];
    view! {
        <Choice label=t!(print_per_page) options=per_page chosen=fields.per_page />
        <Choice label=t!(print_paper) options=described(Paper::ALL) chosen=fields.paper />
        <Choice label=t!(print_solutions) options=solutions chosen=fields.solutions />
    }
}

#[component]
fn ImageFields(fields: OrderFields) -> impl IntoView {
    let formats =
        [ImageFormat::Png, ImageFormat::Svg].map(|own| (own.extension().to_uppercase(), own));
    view! {
        <Choice label=t!(share_format) options=formats.to_vec() chosen=fields.format />
        <Switch
            name=t!(print_solutions)
            detail=t!(print_solution_images)
            checked=move || fields.solutions.get() != Solutions::None
            on_change=move |on| {
                fields.solutions.set(if on { Solutions::Sheets } else { Solutions::None })
            }
        />
    }
}

#[component]
fn MoreFields(fields: OrderFields) -> impl IntoView {
    let style = fields.style;
    let set_large = move |is_on| {
        style.write().large_print = is_on;
        if is_on {
            fields.per_page.set(1);
        }
    };
    view! {
        <details>
            <summary>{t!(print_more)}</summary>
            <div class="form">
                <TextField label=t!(print_start) kind="number" text=fields.first_number />
                <div>
                    <Switch
                        name=t!(print_large)
                        detail=t!(print_large_detail)
                        checked=move || style.get().large_print
                        on_change=set_large
                    />
                    <Show when=move || { fields.product.get() != Product::Images }>
                        <FieldSwitch
                            name=t!(print_name_line)
                            detail=t!(print_name_line_detail)
                            of=style
                            field=|own| &mut own.name_line
                        />
                        <FieldSwitch
                            name=t!(print_footer)
                            detail=t!(print_footer_detail)
                            of=style
                            field=|own| &mut own.footer
                        />
                    </Show>
                </div>
            </div>
        </details>
    }
}
