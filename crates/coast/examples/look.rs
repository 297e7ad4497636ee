//! For development.
use seastack_coast::*;
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let cpu = || {
        std::fs::read_to_string("/proc/self/stat")
            .map(|s| {
                let f: Vec<_> = s.split(' ').collect();
                (f[13].parse::<f64>().unwrap() + f[14].parse::<f64>().unwrap()) / 100.0
            })
            .unwrap()
    };
    let (mut seed, mut text, mut run, mut views, mut width, mut samples, mut out, mut quiet) = (
        7,
        String::from("version=1\n"),
        Run::default(),
        Vec::new(),
        800,
        2,
        String::from("/tmp/lead/c"),
        true,
    );
    let all = [
        ("air", View::Air),
        ("lookout", View::Lookout),
        ("sea", View::Sea),
        ("beach", View::Beach),
        ("cave", View::Cave),
        ("path", View::Path),
    ];
    let args: Vec<String> = std::env::args().skip(1).collect();
    for arg in &args {
        let (key, value) = arg.split_once('=').unwrap_or((&arg, ""));
        match key {
            "seed" => seed = value.parse()?,
            "draft" => run.draft = true,
            "v" => quiet = false,
            "f" => run.falsifier = Some(value),
            "t" => run.texture_size = Some(value.parse()?),
            "w" => width = value.parse()?,
            "n" => samples = value.parse()?,
            "out" => out = format!("/tmp/lead/{value}"),
            "all" => views.extend(all.map(|it| it.1)),
            name if value.is_empty() => {
                views.push(all.iter().find(|it| it.0 == name).ok_or("view")?.1)
            }
            _ if value.starts_with(|c: char| c.is_ascii_digit() || c == '[') => {
                text += &format!("{key}={value}\n")
            }
            _ => text += &format!("{key}={value:?}\n"),
        }
    }
    std::fs::write(format!("{out}.toml"), text)?;
    let recipe = Recipe::read(format!("{out}.toml").as_ref(), seed)?;
    let progress = |stage: &str, _| eprint!("{:.1} {} ", cpu(), &stage[..5]);
    run.progress = &progress;
    let coast = Coast::build(&recipe, &run)?;
    eprintln!("{:.1} {}", cpu(), coast.files()[0].1.len() >> 20);
    if !quiet {
        println!("{}", coast.report());
    }
    for gate in coast.report().failures() {
        for check in gate.checks.iter().filter(|c| !c.ok) {
            println!(
                "FAIL {args:?} {} {} {:?} {} {:?}",
                gate.id,
                check.what,
                check.measured,
                check.limit,
                gate.offenders
                    .iter()
                    .take(2)
                    .map(|o| (&o.part, o.at.map(|v| (v * 10.0).round() / 10.0)))
                    .collect::<Vec<_>>()
            );
        }
    }
    for (number, view) in views.iter().enumerate() {
        seastack_export::write_image(
            &coast.picture(*view, [width, width * 9 / 16], samples, &|_, _| {})?,
            format!("{out}_{number}.png").as_ref(),
        )?;
        eprint!("{:.1} ", cpu());
    }
    coast.write(out.as_ref())?;
    Ok(())
}
