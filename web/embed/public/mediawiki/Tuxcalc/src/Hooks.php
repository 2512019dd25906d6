<?php

namespace MediaWiki\Extension\Tuxcalc;

// MediaWiki's classes move between namespaces from one version to the next, so this file names none of them.

/** Adds the <tuxcalc> tag, and lets the wiki's Content-Security-Policy load the calculator. */
class Hooks {
	/** With its closing slash; empty until it is set. */
	private string $site;
	/** @var string[] The element's address patterns, by attribute */
	private array $patterns;
	private object $namespaces;

	public function __construct( object $config, object $namespaces ) {
		$url = $config->get( 'TuxcalcUrl' );
		$this->site = $url ? rtrim( $url, '/' ) . '/' : '';
		$articles = $config->get( 'ArticlePath' );
		$links = $config->get( 'TuxcalcLinks' );
		$sprites = $config->get( 'TuxcalcSprites' );
		if ( preg_match( '/^File:(.+)/i', $sprites, $file ) ) {
			$sprites = str_replace( '$1', "Special:Redirect/file/$file[1]", $articles );
		}
		$this->patterns = array_filter( [
			'sprites' => $sprites,
			'links' => $links === true ? str_replace( '$1', '{name}', $articles ) : $links,
		] );
		$this->namespaces = $namespaces;
	}

	public function onParserFirstCallInit( $parser ): void {
		$parser->setHook( 'tuxcalc', [ $this, 'renderTag' ] );
	}

	/** Covers the wasm and the data, which are fetched. */
	public function onContentSecurityPolicyDefaultSource( &$sources, $policy, $mode ): void {
		$this->allowSite( $sources );
	}

	public function onContentSecurityPolicyScriptSource( &$sources, $policy, $mode ): void {
		$this->allowSite( $sources );
	}

	public function renderTag( ?string $content, array $attributes, $parser ): string {
		if ( $this->site === '' ) {
			$message = wfMessage( 'tuxcalc-no-url' )->inContentLanguage()->escaped();
			return "<div><strong class=\"error\">$message</strong></div>";
		}
		$parser->getOutput()->addModules( [ 'ext.tuxcalc' ] );

		// {{#tag:}} hands values over as they are, with the parser's markers and the escapes of {{PAGENAME}}.
		$asText = static fn ( $value ) => html_entity_decode( $parser->killMarkers( $value ), ENT_QUOTES | ENT_HTML5 );
		$scenario = new Scenario( array_map( $asText, $attributes ), $this->subjectOf( $parser->getTitle() ) );
		$patterns = '';
		foreach ( $this->patterns as $name => $pattern ) {
			$patterns .= " $name=\"" . htmlspecialchars( $pattern ) . '"';
		}

		// What an editor wrote reaches only the two links, URL-encoded. A flow root keeps clear of a floating infobox.
		return sprintf(
			'<div style="display:flow-root;margin:0.5em 0">' .
				'<tux-calc link="%s"%s><a class="external" href="%s">%s</a></tux-calc></div>',
			htmlspecialchars( $scenario->embedLink() ),
			$patterns,
			htmlspecialchars( $this->site . $scenario->siteLink() ),
			wfMessage( 'tuxcalc-open' )->inContentLanguage()->escaped()
		);
	}

	/** "Nut" for the articles "Nut" and "Nut/Moves"; empty for a page that is no article. */
	private function subjectOf( $title ): string {
		if ( !$this->namespaces->isContent( $title->getNamespace() ) || $title->isMainPage() ) {
			return '';
		}
		return explode( '/', $title->getText() )[0];
	}

	/**
	 * Allows the calculator's folder, not its whole host. This is for every page, since a live preview can add the
	 * first tag to one. A path on the wiki's own host needs no entry.
	 */
	private function allowSite( array &$sources ): void {
		if ( preg_match( '#^(https?:)?//#i', $this->site ) ) {
			$sources[] = strtr( ltrim( $this->site, '/' ), [ ';' => '%3B', ',' => '%2C', ' ' => '%20' ] );
		}
	}
}
