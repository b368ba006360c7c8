//! Writes kira's sound to ALSA, which reaches a card, PipeWire or PulseAudio.
//!
//! kira's own output goes through cpal, which takes a whole core on PipeWire and stays silent once a server has
//! restarted.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use alsa::pcm::{Access, Format, HwParams, PCM};
use alsa::{Direction, ValueOr};
use gambade_sound::RATE;
use kira::backend::{Backend, Renderer};

/// The system's default leads to one server, which need not be the one that is running.
const DEVICES: [&str; 3] = ["default", "pipewire", "pulse"];
/// In frames. Three of these wait to be heard, which is some 70 ms.
const PERIOD: usize = 1024;
/// A device that takes nothing for this long is given up. A wireless one may need a second or two to wake.
const PATIENCE_MS: u32 = 3000;

pub struct AlsaOutput {
    /// Until it is started.
    device: Option<PCM>,
    /// Set by the thread as it ends, or to end it.
    is_over: Arc<AtomicBool>,
}

impl AlsaOutput {
    pub fn is_lost(&self) -> bool {
        self.is_over.load(Ordering::Relaxed)
    }
}

impl Backend for AlsaOutput {
    type Settings = ();
    type Error = alsa::Error;

    fn setup((): (), _: usize) -> alsa::Result<(Self, u32)> {
        // ALSA would otherwise say on standard error that there is no card.
        let _complaints = alsa::Output::local_error_handler();
        let device =
            DEVICES[1..].iter().fold(open(DEVICES[0]), |device, name| device.or_else(|_| open(name)))?;
        let rate = device.hw_params_current()?.get_rate()?;
        Ok((Self { device: Some(device), is_over: Arc::default() }, rate))
    }

    fn start(&mut self, renderer: Renderer) -> alsa::Result<()> {
        let (device, is_over) = (self.device.take().expect("kira starts it once"), self.is_over.clone());
        thread::spawn(move || {
            let _complaints = alsa::Output::local_error_handler();
            if let Err(error) = feed(device, renderer, &is_over) {
                tracing::debug!(%error, "the sound device is lost");
            }
            is_over.store(true, Ordering::Relaxed);
        });
        Ok(())
    }
}

impl Drop for AlsaOutput {
    fn drop(&mut self) {
        self.is_over.store(true, Ordering::Relaxed);
    }
}

fn open(name: &str) -> alsa::Result<PCM> {
    let device = PCM::new(name, Direction::Playback, true)?;
    let settings = HwParams::any(&device)?;
    settings.set_access(Access::RWInterleaved)?;
    settings.set_format(Format::s16())?;
    settings.set_channels(2)?;
    settings.set_rate_near(RATE, ValueOr::Nearest)?;
    let period = settings.set_period_size_near(PERIOD as _, ValueOr::Nearest)?;
    settings.set_buffer_size_near(3 * period)?;
    device.hw_params(&settings)?;
    drop(settings);
    Ok(device)
}

fn feed(device: PCM, mut renderer: Renderer, is_over: &AtomicBool) -> alsa::Result<()> {
    let (output, mut mixed) = (device.io_i16()?, [0.0; 2 * PERIOD]);
    let shortest_turn = Duration::from_secs_f32(PERIOD as f32 / RATE as f32 / 4.0);
    while !is_over.load(Ordering::Relaxed) {
        let started = Instant::now();
        renderer.on_start_processing();
        renderer.process(&mut mixed, 2);
        let samples = mixed.map(|sample| (sample * f32::from(i16::MAX)) as i16);
        let mut left = &samples[..];
        while !left.is_empty() {
            match device
                .wait(Some(PATIENCE_MS))
                .and_then(|is_ready| is_ready.then(|| output.writei(left)).transpose())
            {
                Ok(Some(frames)) => left = &left[2 * frames..],
                Ok(None) => return Ok(()),
                Err(error) if started.elapsed().as_millis() > PATIENCE_MS.into() => return Err(error),
                Err(error) if is_full(&error) => thread::sleep(shortest_turn),
                Err(error) => device.try_recover(error, true)?,
            }
        }
        // ALSA's null device takes all that it is given at once.
        thread::sleep(shortest_turn.saturating_sub(started.elapsed()));
    }
    Ok(())
}

fn is_full(error: &alsa::Error) -> bool {
    std::io::Error::from_raw_os_error(error.errno()).kind() == std::io::ErrorKind::WouldBlock
}
