#import <Cephei/HBPreferences.h>

static BOOL enabled, hidesWhileLocked, usesLocation, taps, avoidsNotch;
static NSInteger style;
static double opacity, interval;
static NSString *position, *tint, *server, *token, *message;

%ctor {
  HBPreferences *preferences = [[HBPreferences alloc] initWithIdentifier:@"com.example.tidebar"];
  [preferences registerBool:&enabled default:YES forKey:@"enabled"];
  [preferences registerBool:&hidesWhileLocked default:NO forKey:@"hideWhileLocked"];
  [preferences registerBool:&usesLocation default:NO forKey:@"useLocation"];
  [preferences registerBool:&taps default:YES forKey:@"haptics"];
  [preferences registerBool:&avoidsNotch default:YES forKey:@"avoidNotch"];
  [preferences registerInteger:&style default:1 forKey:@"style"];
  [preferences registerDouble:&opacity default:0.8 forKey:@"opacity"];
  [preferences registerDouble:&interval default:5 forKey:@"interval"];
  [preferences registerObject:&position default:@"right" forKey:@"position"];
  [preferences registerObject:&tint default:@"#0A7EA4" forKey:@"tint"];
  [preferences registerObject:&server default:@"" forKey:@"server"];
  [preferences registerObject:&token default:nil forKey:@"token"];
  [preferences registerObject:&message default:@"High tide at %@" forKey:@"message"];
}
